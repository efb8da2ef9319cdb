// The picture: the graph or a search tree, with the chosen state and route marked on it.

/** @import { Area, State, Step } from "./data.js" */
import { Camera } from "./camera.js";
import { data, remarkOn } from "./data.js";
import { byId, shape } from "./dom.js";
import { Plot, link } from "./plot.js";

const GRAPH = 0;
const RING_GAP = 1.2;

export class Stage {
  pictures = [...byId("pictures").children];
  ticks = [...byId("legend").querySelectorAll("input")];
  /** The program sends no figure of a large graph. */
  plot = this.pictures[GRAPH].hasChildNodes() ? null : new Plot(this.pictures[GRAPH]);
  shown = -1;

  /** @param {(state: number) => void} onChoose */
  constructor(onChoose) {
    this.camera = new Camera(
      () => this.shown === GRAPH && this.plot?.draw(this.camera.view()),
      (x, y) => {
        const state = this.shown === GRAPH ? this.stateAt(x, y) : -1;
        if (state >= 0) onChoose(state);
      },
    );
    for (const tick of this.ticks) tick.onchange = () => this.applyTicks();
    this.applyTicks();
  }

  /**
   * Marks the state at `position` on a route, and the route itself.
   * @param {number[]} route
   * @param {number} position
   * @param {boolean} follows Whether to bring that state into view.
   */
  showGraph(route, position, follows) {
    const state = data.states[route[position]];
    const tick = this.ticks.find(({ value }) => value === remarkOn(state).kind);
    if (follows && tick?.checked === false) tick.click();
    const lines = route.slice(1).map((next, step) => this.arrow(data.states[route[step]], data.states[next]));
    this.show(GRAPH, state.area, follows);
    byId("marks").prepend(
      shape("path", { class: "ahead", d: lines.slice(position).join("") }),
      shape("path", { class: "trail", d: lines.slice(0, position).join("") }),
    );
  }

  /**
   * The course of the figure's arrow between two states, or else a straight line.
   * @param {State} from
   * @param {State} to
   */
  arrow(from, to) {
    const eitherWay = `[data-states="${from.id} ${to.id}"] path, [data-states="${to.id} ${from.id}"] path`;
    const drawn = this.plot ? null : this.pictures[GRAPH].querySelector(eitherWay);
    return drawn?.getAttribute("d") ?? link(from.area, to.area);
  }

  /**
   * @param {Step["tree"]} tree
   * @param {boolean} follows
   */
  showTree({ picture, frame, area }, follows) {
    for (const part of this.pictures[picture].querySelectorAll("[data-frame]")) {
      part.classList.toggle("hidden", Number(part.getAttribute("data-frame")) > frame);
    }
    this.show(picture, area, follows);
  }

  /**
   * @param {number} picture
   * @param {Area | null} area
   * @param {boolean} follows
   */
  show(picture, area, follows) {
    if (picture !== this.shown) {
      this.pictures.forEach((layer, number) => layer.classList.toggle("hidden", number !== picture));
      byId("legend").hidden = picture !== GRAPH;
      [this.shown, this.camera.bounds] = [picture, data.bounds[picture]];
      this.camera.fit();
    }
    byId("marks").replaceChildren(...(area ? [ringRound(area)] : []));
    if (area && follows) this.camera.reveal(area);
  }

  /** @param {State} state */
  isHidden(state) {
    return this.ticks.some((tick) => !tick.checked && tick.value === remarkOn(state).kind);
  }

  applyTicks() {
    const hidden = new Set(data.states.filter((state) => this.isHidden(state)).map((state) => state.id));
    for (const part of this.pictures[GRAPH].querySelectorAll("[data-states]")) {
      const ids = part.getAttribute("data-states")?.split(" ") ?? [];
      part.classList.toggle("hidden", ids.some((id) => hidden.has(id)));
    }
    this.plot?.keep(data.states.filter((state) => !hidden.has(state.id)));
    this.camera.apply();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  stateAt(x, y) {
    return data.states.findIndex((state) => {
      const [left, top, width, height] = state.area ?? [0, 0, 0, 0];
      return x > left && x < left + width && y > top && y < top + height && !this.isHidden(state);
    });
  }
}

/** @param {Area} area */
function ringRound([left, top, width, height]) {
  const size = { width: width + 2 * RING_GAP, height: height + 2 * RING_GAP };
  return shape("rect", { class: "ring", x: left - RING_GAP, y: top - RING_GAP, ...size, rx: size.height / 3 });
}
