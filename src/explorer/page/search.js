// One step of a search: the children, OPEN and CLOSED.

/** @import { Step } from "./data.js" */
import { data } from "./data.js";
import { byId, element } from "./dom.js";

/**
 * @param {Step} step
 * @param {boolean} isLast
 */
export function showLists({ children, open, openValues, closed }, isLast) {
  const labelOf = (/** @type {number} */ state) => data.states[state].label;
  byId("children").replaceChildren(...children.map(({ name, fate, isKept }) => item(name, fate, isKept)));
  byId("open").replaceChildren(...open.map((state, place) => item(labelOf(state), openValues[place])));
  byId("closed").replaceChildren(...closed.map((state) => item(labelOf(state), "")));
  for (const id of ["children-title", "children"]) byId(id).hidden = children.length === 0;
  byId("conclusion").hidden = !isLast;
}

/**
 * @param {string} name
 * @param {string} note
 */
function item(name, note, isKept = true) {
  return element("li", { class: isKept ? "" : "dropped" }, element("span", {}, name), " ", element("small", {}, note));
}
