// A route through the graph, and how good it is so far.

/** @import { Move } from "./data.js" */
import { data, kindOf, moveBetween, remarkOn, say } from "./data.js";

/**
 * `position` is the place on the route where the walker stands.
 * @typedef {{route: number[], position: number}} Walk
 */

/** @param {number} state */
export function walkFrom(state) {
  return { route: [state], position: 0 };
}

/**
 * The rest of the route is kept if the move keeps to it.
 * @param {Walk} walk
 * @param {number} target
 */
export function movedTo({ route, position }, target) {
  const next = position + 1;
  return { route: route[next] === target ? route : [...route.slice(0, next), target], position: next };
}

/**
 * The number of the listed solution that the route is, or -1.
 * @param {Walk} walk
 */
export function solutionOf(walk) {
  return data.solutions.findIndex(({ route }) => route.every((state, place) => state === walk.route[place]));
}

/**
 * Without the rest of the route.
 * @param {Walk} walk
 */
export function soFar({ route, position }) {
  return { route: route.slice(0, position + 1), position };
}

/**
 * One move back. The move is forgotten, unless it belongs to a listed solution.
 * @param {Walk} walk
 */
export function undone(walk) {
  const back = { ...walk, position: walk.position - 1 };
  return solutionOf(walk) < 0 ? soFar(back) : back;
}

/** @param {Walk} walk */
export function movesMade({ route, position }) {
  return /** @type {Move[]} */ (route.slice(0, position).map((from, step) => moveBetween(from, route[step + 1])));
}

/**
 * What the walk has taken, in each measure.
 * @param {Walk} walk
 */
export function spentOn(walk) {
  const costs = movesMade(walk).map(([operator]) => data.operators[operator].cost ?? 0);
  return [walk.position, costs.reduce((total, cost) => total + cost, 0)];
}

/**
 * Praise is only for a walk from the start.
 * @param {Walk} walk
 * @param {boolean} isUnaided Whether to keep quiet until a goal is reached.
 * @returns {[sentence: string, tone: string]}
 */
export function verdictOn(walk, isUnaided) {
  const { words, states, solutions } = data;
  const [first, state] = [walk.route[0], states[walk.route[walk.position]]];
  const { isGoal, isOnPath } = remarkOn(state);
  const isShortest = isOnPath && movesMade(walk).every((move) => kindOf(move) === "shortest");
  if (first !== data.start) return [say(words.begunElsewhere, states[first].label), ""];
  if (isGoal && solutions.length) return isShortest ? [words.arrived, "good"] : [words.arrivedLate, ""];
  if (isUnaided) return [words.task, ""];
  if (state.least[0][1] === null) return [words.deadEnd, ""];
  if (solutions.length === 0) return ["", ""];
  if (isShortest) return [words.onTrack, "good"];
  return [isOnPath ? words.backOnTrack : words.offTrack, ""];
}
