// Pans and zooms the picture, by pointer, wheel, button or key.

/** @import { Area } from "./data.js" */
import { holds, middleOf } from "./area.js";
import { byId, onSingleClick } from "./dom.js";

const ZOOM_STEP = 1.4;
/** Scales are in pixels to a unit of the picture. */
const LEGIBLE_SCALE = 1.5;
const ILLEGIBLE_SCALE = 1.1;
const LARGEST_FITTED_SCALE = 3;
const LARGEST_SCALE = 8;
const PIXELS_ROUND_A_STATE = 50;
const PIXELS_PER_KEY = 60;
const PIXELS_OF_A_CLICK = 5;
const WHEEL_PIXELS_PER_ZOOM_STEP = 150;

export class Camera {
  canvas = byId("canvas");
  /** @type {Area} */
  bounds = [0, 0, 1, 1];
  /** The point in the middle of the canvas. */
  x = 0;
  y = 0;
  scale = 1;
  isFitted = true;
  /** A scale that the reader has chosen is kept, unless nothing can be read at it. */
  isScaleChosen = false;
  /** @type {Area | null} The chosen state, about which the buttons and keys zoom. */
  focus = null;
  /** @type {Map<number, PointerEvent>} */
  pointers = new Map();
  dragged = 0;

  /**
   * @param {() => void} onMove
   * @param {(x: number, y: number) => void} onClick Given a point of the picture.
   * @param {() => void} onResize
   */
  constructor(onMove, onClick, onResize) {
    this.onMove = onMove;
    byId("zoom-in").onclick = () => this.zoom(ZOOM_STEP);
    byId("zoom-out").onclick = () => this.zoom(1 / ZOOM_STEP);
    byId("fit").onclick = () => this.fit(true);
    this.canvas.onkeydown = (event) => this.press(event);
    this.canvas.onwheel = (event) => this.roll(event);
    this.canvas.onpointerdown = (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, event);
      this.dragged = this.pointers.size > 1 ? Infinity : 0;
    };
    this.canvas.onpointermove = (event) => this.drag(event);
    this.canvas.onpointercancel = this.canvas.onpointerup = (event) => this.pointers.delete(event.pointerId);
    onSingleClick(this.canvas, (event) => this.dragged < PIXELS_OF_A_CLICK && onClick(...this.pointAt(event)));
    new ResizeObserver(() => {
      if (this.isFitted) this.fit();
      else this.apply();
      onResize();
    }).observe(byId("screen"));
  }

  /** @returns {Area} */
  view() {
    const [width, height] = [this.canvas.clientWidth / this.scale, this.canvas.clientHeight / this.scale];
    return [this.x - width / 2, this.y - height / 2, width, height];
  }

  apply() {
    const view = this.view().join(" ");
    for (const layer of [this.canvas, byId("marks")]) layer.setAttribute("viewBox", view);
    this.onMove();
  }

  fittedScale([, , width, height] = this.bounds) {
    const filling = Math.min(this.canvas.clientWidth / width, this.canvas.clientHeight / height) || 1;
    return Math.min(0.98 * filling, LARGEST_FITTED_SCALE);
  }

  fit(isChosen = this.isScaleChosen) {
    this.isScaleChosen = isChosen;
    const [left, top, width, height] = this.bounds;
    [this.x, this.y, this.scale, this.isFitted] = [left + width / 2, top + height / 2, this.fittedScale(), true];
    this.apply();
  }

  /**
   * Brings an area into view, at a size that can be read.
   * @param {Area} area
   */
  reveal([left, top, width, height]) {
    const [x, y, viewWidth, viewHeight] = this.view();
    const margin = this.isFitted ? 0 : PIXELS_ROUND_A_STATE / this.scale;
    const room = Math.min(left - x, top - y, x + viewWidth - left - width, y + viewHeight - top - height);
    const isTooSmall = this.scale < ILLEGIBLE_SCALE / (this.isScaleChosen ? 2 : 1);
    if (room >= margin && !isTooSmall) return;
    [this.scale, this.isFitted] = [isTooSmall ? LEGIBLE_SCALE : this.scale, false];
    [this.x, this.y] = [this.middleNear(left + width / 2, 0), this.middleNear(top + height / 2, 1)];
    this.apply();
  }

  /**
   * The nearest middle for the view that wastes no room beyond the picture.
   * @param {number} wanted
   * @param {0 | 1} axis
   */
  middleNear(wanted, axis) {
    const [start, length] = [this.bounds[axis], this.bounds[axis + 2]];
    const inset = Math.min(this.view()[axis + 2] / 2 - PIXELS_ROUND_A_STATE / this.scale, length / 2);
    return Math.min(Math.max(wanted, start + inset), start + length - inset);
  }

  /**
   * @param {number} right In pixels.
   * @param {number} down
   */
  pan(right, down) {
    [this.x, this.y, this.isFitted] = [this.x + right / this.scale, this.y + down / this.scale, false];
    this.apply();
  }

  /**
   * @param {number} factor
   * @param {[number, number]} fixed The point that stays where it is.
   */
  zoom(factor, [x, y] = this.pivot()) {
    this.isScaleChosen = true;
    const scale = Math.min(Math.max(this.scale * factor, this.fittedScale() / 2), LARGEST_SCALE);
    const shrink = this.scale / scale;
    [this.x, this.y, this.scale, this.isFitted] = [x + (this.x - x) * shrink, y + (this.y - y) * shrink, scale, false];
    this.apply();
  }

  /**
   * The middle of the chosen state if that is in view, and else of the view.
   * @returns {[number, number]}
   */
  pivot() {
    const middle = this.focus && middleOf(this.focus);
    return middle && holds(this.view(), ...middle) ? middle : [this.x, this.y];
  }

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  pointAt(event) {
    const [frame, [left, top]] = [this.canvas.getBoundingClientRect(), this.view()];
    return [left + (event.clientX - frame.left) / this.scale, top + (event.clientY - frame.top) / this.scale];
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    this.pointers.set(event.pointerId, event);
    this.dragged += pixelsBetween(last, event);
    const otherFinger = [...this.pointers.values()].find((pointer) => pointer !== event);
    if (!otherFinger) return this.pan(last.clientX - event.clientX, last.clientY - event.clientY);
    this.pan((last.clientX - event.clientX) / 2, (last.clientY - event.clientY) / 2);
    const spread = pixelsBetween(otherFinger, event) / pixelsBetween(otherFinger, last);
    const [one, other] = [this.pointAt(event), this.pointAt(otherFinger)];
    this.zoom(spread || 1, [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2]);
  }

  /** @param {WheelEvent} event */
  roll(event) {
    // Within a notebook, the wheel must still scroll the notebook.
    if (window.parent !== window && !event.ctrlKey) return;
    event.preventDefault();
    this.zoom(ZOOM_STEP ** (-event.deltaY / WHEEL_PIXELS_PER_ZOOM_STEP), this.pointAt(event));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => this.pan(-PIXELS_PER_KEY, 0),
      ArrowRight: () => this.pan(PIXELS_PER_KEY, 0),
      ArrowUp: () => this.pan(0, -PIXELS_PER_KEY),
      ArrowDown: () => this.pan(0, PIXELS_PER_KEY),
      "+": () => this.zoom(ZOOM_STEP),
      "=": () => this.zoom(ZOOM_STEP),
      "-": () => this.zoom(1 / ZOOM_STEP),
      0: () => this.fit(true),
    };
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in actions)) return;
    event.preventDefault();
    actions[event.key]();
  }
}

/**
 * @param {MouseEvent} one
 * @param {MouseEvent} other
 */
function pixelsBetween(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
