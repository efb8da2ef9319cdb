// Holds what the reader has chosen, and shows it after every change.

/** @import { Move, State } from "./data.js" */
import { showCard, showMoves } from "./card.js";
import { data, movesAlong, remarkOn } from "./data.js";
import { byId, setUsable } from "./dom.js";
import { Player } from "./player.js";
import { showLists } from "./search.js";
import { Stage } from "./stage.js";

/**
 * A route through the graph, and the place on it. `solution` is -1 for the reader's own.
 * @typedef {{route: number[], position: number, solution: number}} Walk
 */

const LEFT_TO_RIGHT_MARK = "\u200e";

const steps = data.steps ?? [];
/** @type {Walk[]} */
const earlierWalks = [];
let walk = data.solutions.length ? solutionWalk(0) : walkFrom(data.start);
let searchStep = 0;
let isSearching = steps.length > 0;

const stage = new Stage((state) => change(walkFrom(state)));
const player = new Player((position) => {
  if (isSearching) searchStep = position;
  else walk = { ...walk, position };
  showAll(true);
});

/** @param {number} solution */
function solutionWalk(solution) {
  return { route: data.solutions[solution].route, position: 0, solution };
}

/** @param {number} state */
function walkFrom(state) {
  return { route: [state], position: 0, solution: -1 };
}

/** @param {Walk} next */
function change(next) {
  earlierWalks.push(walk);
  walk = next;
  switchTo(false, true);
}

/**
 * @param {boolean} search
 * @param {boolean} follows
 */
function switchTo(search, follows) {
  isSearching = search;
  player.pause();
  showAll(follows);
}

/** @param {Move} move */
function follow([, target]) {
  const position = walk.position + 1;
  const keepsToRoute = walk.route[position] === target;
  const ownRoute = { route: [...walk.route.slice(0, position), Number(target)], solution: -1 };
  change({ ...(keepsToRoute ? walk : ownRoute), position });
}

/** @param {boolean} follows Whether the picture moves to the state. */
function showAll(follows) {
  for (const id of ["walk", "onward"]) byId(id).hidden = isSearching;
  byId("lists").hidden = !isSearching;
  byId("show-tree").ariaPressed = String(isSearching);
  byId("show-graph").ariaPressed = String(!isSearching);
  byId("not-found").textContent = "";
  if (isSearching) showSearch(follows);
  else showWalk(follows);
}

/** @param {boolean} follows */
function showSearch(follows) {
  const step = steps[searchStep];
  stage.showTree(step.tree, follows);
  player.show(searchStep, steps.length - 1, 1);
  Object.assign(byId("track"), { textContent: step.values, className: "" });
  showCard(data.states[step.state], "");
  showLists(step, searchStep === steps.length - 1);
}

/** @param {boolean} follows */
function showWalk(follows) {
  const { route, position, solution } = walk;
  const [state, moves] = [data.states[route[position]], movesAlong(route.slice(0, position + 1))];
  const operators = moves.map(([operator]) => data.operators[operator]);
  stage.showGraph(route, position, follows);
  player.show(position, route.length - 1, 0);
  byId("solution").value = String(solution);
  setUsable("undo", earlierWalks.length > 0);
  showCard(state, operators.at(-1)?.label ?? "");
  showMoves(state, follow);
  showTrack(state, moves);
  const spent = operators.reduce((total, { cost }) => total + (cost ?? 0), 0);
  if (spent) byId("count").append(` · ${data.words.measure} ${spent}`);
}

/**
 * Tells whether the `moves` that led to a state kept to a shortest path.
 * @param {State} state
 * @param {Move[]} moves
 */
function showTrack(state, moves) {
  const { isGoal, isOnPath } = remarkOn(state);
  const isShortest = isOnPath && moves.every(([, , outcome]) => data.outcomes[outcome].kind === "shortest");
  let verdict = isShortest ? data.words.onTrack : data.words.offTrack;
  if (isOnPath && !isShortest) verdict = data.words.backOnTrack;
  if (isGoal && moves.length) verdict = isShortest ? data.words.arrived : data.words.arrivedLate;
  if (!data.solutions.length) verdict = "";
  Object.assign(byId("track"), { textContent: verdict, className: isShortest ? "on" : "" });
}

/**
 * A label as people type it: with any spacing, and with or without its brackets.
 * @param {string} label
 */
function asTyped(label) {
  const plain = label.normalize("NFKC").replaceAll(LEFT_TO_RIGHT_MARK, "").replace("*", "•");
  const spaced = plain.replace(/[\s()[\],、]+/g, " ").trim();
  return spaced.replace(/ ?([|•]) ?/g, "$1");
}

// This is no form, because JupyterLab shows the page in a frame that forbids submitting one.
function findWanted() {
  const wanted = asTyped(byId("wanted").value);
  const found = data.states.findIndex(({ id, label }) => id === wanted || asTyped(label) === wanted);
  if (found >= 0) change(walkFrom(found));
  else byId("not-found").textContent = data.words.notFound;
}

byId("find").onclick = findWanted;
byId("wanted").onkeydown = (event) => {
  if (event.key === "Enter" && !event.isComposing) findWanted();
};
byId("solution").append(new Option(data.words.ownWalk, "-1"));
byId("solution").append(...data.solutions.map(({ name }, number) => new Option(name, String(number))));
byId("solution").onchange = () => {
  const solution = Number(byId("solution").value);
  change(solution < 0 ? walkFrom(data.start) : solutionWalk(solution));
};
byId("undo").onclick = () => {
  walk = earlierWalks.pop() ?? walk;
  switchTo(false, true);
};
byId("tabs").hidden = steps.length === 0;
byId("show-tree").onclick = () => switchTo(true, false);
byId("show-graph").onclick = () => switchTo(false, false);
byId("colours").onclick = () => {
  const scheme = getComputedStyle(document.documentElement).colorScheme;
  const isDark = scheme === "dark" || (scheme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  document.documentElement.style.colorScheme = isDark ? "light" : "dark";
};
showAll(false);
