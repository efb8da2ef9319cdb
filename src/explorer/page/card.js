// All about one state: its banks, its status, its distances and its moves.

/** @import { Move, State } from "./data.js" */
import { data, remarkOn } from "./data.js";
import { byId, element } from "./dom.js";

/**
 * @param {State} state
 * @param {string} lastMove What to write over the river.
 */
export function showCard(state, lastMove) {
  const { kind, status, reason, unsafeBanks } = remarkOn(state);
  Object.assign(byId("label"), { textContent: state.label, className: `kind-${kind}` });
  Object.assign(byId("reason"), { textContent: reason, className: kind });
  byId("status").textContent = status;
  byId("last-move").textContent = lastMove;
  byId("river").className = state.boat;
  const right = data.groups.map(({ count }, group) => count - state.left[group]);
  for (const [side, counts] of Object.entries({ left: state.left, right })) {
    const bank = byId(`${side}-bank`);
    bank.classList.toggle("unsafe", unsafeBanks === side || unsafeBanks === "both");
    bank.lastElementChild?.replaceChildren(...counts.flatMap((count, group) => (count ? [crowd(group, count)] : [])));
  }
  const distances = state.distances.map((distance, place) =>
    element("div", {}, element("dt", {}, data.distances[place]), element("dd", {}, `${distance ?? data.words.noWay}`)),
  );
  byId("distances").replaceChildren(...distances);
}

/**
 * @param {number} group
 * @param {number} count
 */
function crowd(group, count) {
  const { symbol, name, isCounted, look } = data.groups[group];
  const token = () => element("span", { class: "token", style: look }, symbol);
  const tokens = isCounted && count > 1 ? [token(), `×${count}`] : Array.from({ length: count }, token);
  return element("span", { class: "crowd", role: "img", title: name, "aria-label": `${name} ×${count}` }, ...tokens);
}

/**
 * @param {State} state
 * @param {(move: Move) => void} onFollow
 */
export function showMoves(state, onFollow) {
  const list = byId("moves");
  const hadFocus = list.contains(document.activeElement);
  const isLegal = (/** @type {Move} */ [, , outcome]) => data.outcomes[outcome].kind !== "illegal";
  const moves = [...state.moves.filter(isLegal), ...state.moves.filter((move) => !isLegal(move))];
  const buttons = moves.map((move) => moveButton(move, onFollow));
  list.replaceChildren(...(moves.length ? buttons : [data.words.noMoves]).map((item) => element("li", {}, item)));
  if (hadFocus) (buttons[0] ?? list).focus({ preventScroll: true });
}

/**
 * @param {Move} move
 * @param {(move: Move) => void} onFollow
 */
function moveButton(move, onFollow) {
  const [operator, target, outcome] = move;
  const [{ label, who, cost }, { kind, note }] = [data.operators[operator], data.outcomes[outcome]];
  const details = [cost === null ? "" : `${data.words.measure} ${cost}`, note].filter(Boolean);
  const button = element(
    "button",
    { class: kind, title: who, "aria-disabled": String(target === null) },
    element("b", {}, label),
    element("span", {}, target === null ? who : data.states[target].label),
    element("small", {}, details.join(" · ")),
  );
  if (target !== null) button.onclick = () => onFollow(move);
  return button;
}
