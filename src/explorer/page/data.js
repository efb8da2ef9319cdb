// What the program has worked out. States, operators, outcomes and remarks are referred to by their place in a list.

/**
 * @typedef {[left: number, top: number, width: number, height: number]} Area
 * @typedef {[operator: number, target: number | null, outcome: number]} Move
 *
 * @typedef {object} State
 * @property {string} id
 * @property {string} label
 * @property {Area | null} area
 * @property {number[]} left How many of each group are on the left bank.
 * @property {"left" | "right"} boat
 * @property {number} remark
 * @property {(number | null)[]} distances
 * @property {Move[]} moves
 *
 * @typedef {object} Remark What many states have in common.
 * @property {string} kind
 * @property {boolean} isGoal
 * @property {boolean} isOnPath
 * @property {string} status
 * @property {string} reason
 * @property {"none" | "left" | "right" | "both"} unsafeBanks
 *
 * @typedef {object} Step
 * @property {number} state
 * @property {string} values
 * @property {{name: string, fate: string, isKept: boolean}[]} children
 * @property {number[]} open
 * @property {number[] | null} openValues
 * @property {number[]} closed
 * @property {{picture: number, frame: number, area: Area | null}} tree
 *
 * @typedef {object} Data
 * @property {State[]} states
 * @property {number} start
 * @property {{label: string, who: string, cost: number | null}[]} operators
 * @property {{kind: string, note: string}[]} outcomes
 * @property {Remark[]} remarks
 * @property {string[]} distances
 * @property {{symbol: string, name: string, count: number, isCounted: boolean, look: string}[]} groups
 * @property {{name: string, route: number[]}[]} solutions
 * @property {Step[] | null} steps
 * @property {Area[]} bounds Those of the graph, and then of each tree.
 * @property {Record<string, string>} words
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @param {State} state */
export function remarkOn(state) {
  return data.remarks[state.remark];
}

/**
 * The moves that join the states of a route.
 * @param {number[]} route
 */
export function movesAlong(route) {
  return route.slice(1).flatMap((to, step) => data.states[route[step]].moves.filter(([, target]) => target === to));
}
