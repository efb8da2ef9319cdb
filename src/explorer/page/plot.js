// Draws a graph that is too large to typeset: as boxes from afar, and in full where the view is close.

/** @import { Area, State } from "./data.js" */
import { data, remarkOn } from "./data.js";
import { shape } from "./dom.js";

const MAX_STATES_IN_FULL = 700;

/**
 * A line from the edge of one area to the edge of another, as part of an SVG path.
 * @param {Area | null} from
 * @param {Area | null} to
 */
export function link(from, to) {
  if (!from || !to) return "";
  const [start, end] = [from, to].map(([left, top, width, height]) => [left + width / 2, top + height / 2]);
  const [across, down] = [end[0] - start[0], end[1] - start[1]];
  const [inFrom, inTo] = [from, to].map(([, , width, height]) =>
    Math.min(width / Math.abs(across), height / Math.abs(down)) / 2,
  );
  const pointAt = (/** @type {number} */ share) => `${start[0] + across * share},${start[1] + down * share}`;
  return `M${pointAt(inFrom)}L${pointAt(1 - inTo)}`;
}

export class Plot {
  /** @type {Element[]} */
  far = [];

  /** @param {Element} layer */
  constructor(layer) {
    this.layer = layer;
  }

  /** @param {State[]} states Those that are not hidden. */
  keep(states) {
    this.states = states;
    /** @type {Record<string, string>} */
    const boxes = {};
    for (const state of states) {
      const [[left, top, width, height], { kind }] = [areaOf(state), remarkOn(state)];
      boxes[kind] = `${boxes[kind] ?? ""}M${left},${top}h${width}v${height}h${-width}z`;
    }
    this.far = Object.entries(boxes).map(([kind, d]) => shape("path", { class: `plot-far kind-${kind}`, d }));
  }

  /** @param {Area} view */
  draw([x, y, viewWidth, viewHeight]) {
    const near = (this.states ?? []).filter((state) => {
      const [left, top, width, height] = areaOf(state);
      return left + width > x && left < x + viewWidth && top + 3 * height > y && top - 2 * height < y + viewHeight;
    });
    if (near.length <= MAX_STATES_IN_FULL) {
      this.layer.replaceChildren(links(near, "legal"), links(near, "shortest"), ...near.map(labelledBox));
    } else if (this.layer.firstChild !== this.far[0]) {
      this.layer.replaceChildren(...this.far);
    }
  }
}

/** @param {State} state */
function areaOf(state) {
  return /** @type {Area} */ (state.area);
}

/**
 * @param {State[]} states
 * @param {string} kind
 */
function links(states, kind) {
  const lines = states.flatMap((state) =>
    state.moves
      .filter(([, , outcome]) => data.outcomes[outcome].kind === kind)
      .map(([, target]) => link(state.area, data.states[Number(target)].area)),
  );
  return shape("path", { class: `plot-${kind}`, d: lines.join("") });
}

/** @param {State} state */
function labelledBox(state) {
  const [[x, y, width, height], { kind }] = [areaOf(state), remarkOn(state)];
  const rx = { illegal: 0, unreachable: height / 2 }[kind] ?? height / 3;
  return shape(
    "g",
    { class: `kind-${kind}`, "data-states": state.id },
    shape("rect", { class: `plot-state kind-${kind}`, x, y, width, height, rx }),
    shape("text", { class: "plot-label", x: x + width / 2, y: y + height / 2 }, state.label),
  );
}
