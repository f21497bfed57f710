// Moves of the visitor's own in a replay. They stay in the page, and no rule is applied to them.
import { ARROWS } from "./aim.js";
import { announce } from "./dom.js";
import { pointText } from "./notation.js";
import { colorAt, stonesAfter } from "./room.js";
import { pointName } from "./wire.js";

/** @typedef {import("./wire.js").Point} Point */

export class Variation {
  /** @type {Point | null} chosen, and waiting to be confirmed */
  cursor = null;

  /**
   * @param {import("./wire.js").Message["keys"]} options
   * @param {import("./room.js").Stone[]} moves the game's, up to where it is left
   */
  constructor(options, moves) {
    this.options = options;
    this.moves = moves;
    this.shown = moves.length;
  }

  /** @param {Point} point */
  isFree(point) {
    return !stonesAfter(this.options, this.moves.slice(0, this.shown)).some((stone) => stone.point === pointName(point));
  }

  /** @param {Point} point */
  moveAt(point) {
    return { point: pointName(point), color: colorAt(this.options, this.shown) };
  }

  get ghosts() {
    return this.cursor && this.isFree(this.cursor) ? [this.moveAt(this.cursor)] : [];
  }

  /** @param {Point} point */
  play(point) {
    if (!this.isFree(point)) return;
    this.moves = [...this.moves.slice(0, this.shown), this.moveAt(point)];
    this.shown++;
  }

  /**
   * As in a game, a finger's first tap only shows where the stone would go.
   * @param {Point | null} point
   * @param {boolean} isMouse
   */
  tap(point, isMouse) {
    if (!point) return;
    const confirms = isMouse || (this.cursor !== null && pointName(this.cursor) === pointName(point));
    this.cursor = !confirms && this.isFree(point) ? point : null;
    if (confirms) this.play(point);
  }

  /**
   * @param {string} key
   * @returns {boolean} whether it means something here
   */
  press(key) {
    const step = ARROWS[key];
    const size = Number(this.options.size);
    const within = (/** @type {number} */ index) => Math.max(0, Math.min(index, size - 1));
    if (step) {
      const from = this.cursor ?? { col: Math.floor(size / 2) - step[0], row: Math.floor(size / 2) - step[1] };
      this.cursor = { col: within(from.col + step[0]), row: within(from.row + step[1]) };
      announce(pointText(pointName(this.cursor)));
    } else if (key === "Enter" || key === " ") {
      if (this.cursor) this.play(this.cursor);
    } else {
      return false;
    }
    return true;
  }
}
