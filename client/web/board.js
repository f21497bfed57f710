// Draws a board as SVG, which is sharp at any size. Points are 100 units apart.
import { shape } from "./dom.js";
import { columnText, usesNumbers } from "./notation.js";
import { pointOf } from "./wire.js";

/** @typedef {import("./wire.js").Point} Point */
/** @typedef {import("./room.js").Stone} Stone */

/**
 * @typedef {object} Picture
 * @property {number} size
 * @property {Stone[]} stones
 * @property {string} [last]
 * @property {Stone[]} [numbered] moves whose stones show their numbers
 * @property {string[]} [line] the winning one
 * @property {string[]} [forbidden]
 * @property {string[]} [flagged] named by a refusal
 * @property {Stone[]} [ghosts] previewed or on offer
 * @property {{inside: number, outside: number}} [zone] sides of central squares; 0 is no bound
 * @property {(Stone & {letter: string})[]} [lettered] a forced win
 * @property {string} [better] than the last move
 * @property {Point | null} [cursor]
 */

const STEP = 100;
const RADIUS = 46;

/**
 * @param {string} id
 * @param {string} light
 * @param {string} dark
 */
const shine = (id, light, dark) =>
  shape("radialGradient", { id, cx: 0.36, cy: 0.3, r: 0.75 },
    shape("stop", { offset: 0, "stop-color": light }), shape("stop", { offset: 0.85, "stop-color": dark }));

/** @param {number} size */
function starPoints(size) {
  const edge = size >= 13 ? 3 : 2;
  const corners = size >= 9 ? [edge, size - 1 - edge] : [];
  const stars = corners.flatMap((col) => corners.map((row) => ({ col, row })));
  return size % 2 && size >= 7 ? [...stars, { col: (size - 1) / 2, row: (size - 1) / 2 }] : stars;
}

export class Board {
  /**
   * @param {HTMLElement} container
   * @param {boolean} hasLabels
   */
  constructor(container, hasLabels = true) {
    this.container = container;
    this.hasLabels = hasLabels;
    this.size = 0;
    this.marks = shape("g", {});
    this.drawn = "";
    this.hasNumbers = false;
  }

  /** The labels keep their size on the screen, so they take more units on a larger board. */
  get labelSize() {
    return this.hasLabels ? 3 * this.size + 4 : 0;
  }

  get view() {
    const before = RADIUS + 1.55 * this.labelSize;
    const after = RADIUS + 0.35 * this.labelSize;
    return { left: -before, top: -after, side: (this.size - 1) * STEP + before + after };
  }

  /** @param {Point} point */
  place(point) {
    return { x: point.col * STEP, y: (this.size - 1 - point.row) * STEP };
  }

  /**
   * The nearest point, or null well outside the grid.
   * @param {MouseEvent} event
   * @returns {Point | null}
   */
  pointAt(event) {
    const box = this.container.getBoundingClientRect();
    const { left, top, side } = this.view;
    const col = Math.round((left + ((event.clientX - box.left) / box.width) * side) / STEP);
    const down = Math.round((top + ((event.clientY - box.top) / box.height) * side) / STEP);
    return Math.min(col, down) >= 0 && Math.max(col, down) < this.size ? { col, row: this.size - 1 - down } : null;
  }

  /** @param {number} size */
  drawGrid(size) {
    this.size = size;
    this.hasNumbers = usesNumbers();
    const { left, top, side } = this.view;
    const end = (size - 1) * STEP;
    const aside = RADIUS + 0.78 * this.labelSize;
    const indices = [...Array(size).keys()];
    const label = (/** @type {number} */ x, /** @type {number} */ y, /** @type {string} */ text) =>
      shape("text", { class: "label", x, y }, text);

    this.container.replaceChildren(shape("svg", { viewBox: `${left} ${top} ${side} ${side}`, "aria-hidden": "true" },
      shine(`${this.container.id}-black`, "#62666c", "#08090a"),
      shine(`${this.container.id}-white`, "#ffffff", "#dcd9d0"),
      shape("path", { class: "grid", d: indices.map((i) => `M0 ${i * STEP}H${end}M${i * STEP} 0V${end}`).join("") }),
      ...starPoints(size).map((point) => this.disc(point, "star", 10)),
      shape("g", { "font-size": this.labelSize },
        ...indices.map((i) => label(i * STEP, end + aside, columnText(i))),
        ...indices.map((i) => label(-aside, end - i * STEP, String(i + 1)))),
      this.marks));
  }

  /**
   * @param {Point} point
   * @param {string} kind
   * @param {number} r
   */
  disc(point, kind, r) {
    const { x, y } = this.place(point);
    return shape("circle", { class: kind, cx: x, cy: y, r });
  }

  /**
   * @param {Stone} stone
   * @param {string} kind
   */
  stone({ point, color }, kind) {
    const stone = this.disc(pointOf(point), `${kind} ${color}`, RADIUS);
    stone.setAttribute("fill", `url(#${this.container.id}-${color})`);
    stone.setAttribute("data-point", point);
    return stone;
  }

  /** @param {{inside: number, outside: number}} zone */
  shade({ inside, outside }) {
    const square = (/** @type {number} */ side) => {
      const corner = ((this.size - 1 - side) * STEP) / 2;
      return `M${corner} ${corner}h${side * STEP}v${side * STEP}h${-side * STEP}z`;
    };
    const d = (inside ? square(this.size) + square(inside) : "") + (outside ? square(outside) : "");
    return shape("path", { class: "shut", "fill-rule": "evenodd", d });
  }

  /** @param {string} point */
  cross(point) {
    const { x, y } = this.place(pointOf(point));
    return shape("path", { class: "forbidden", "data-point": point, d: `M${x - 20} ${y - 20}l40 40m0 -40l-40 40` });
  }

  /** @param {string} point */
  ring(point) {
    const ring = this.disc(pointOf(point), "flagged", RADIUS + 4);
    ring.setAttribute("data-point", point);
    return ring;
  }

  /** @param {Stone[]} moves */
  numbers(moves) {
    return moves.flatMap(({ point, color }, index) => point === "pass" ? [] : shape("text", {
      ...this.place(pointOf(point)),
      "class": index === moves.length - 1 ? "last" : `on-${color}`,
      "font-size": index < 99 ? 52 : 40,
      "font-weight": 600,
    }, String(index + 1)));
  }

  /**
   * The lines through it show where it is, past the finger that covers it.
   * @param {Point} point
   */
  sight(point) {
    const { x, y } = this.place(point);
    const end = (this.size - 1) * STEP;
    return shape("path", { class: "sight", d: `M0 ${y}H${end}M${x} 0V${end}` });
  }

  /** @param {Stone & {letter: string}} move */
  letter(move) {
    return [this.stone(move, "ghost forced"), shape("text", { ...this.place(pointOf(move.point)), class: `letter on-${move.color}` }, move.letter)];
  }

  /**
   * The star is on the rim, since the point may hold a letter too.
   * @param {string} point
   */
  commend(point) {
    const { x, y } = this.place(pointOf(point));
    return shape("g", { "class": "better", "data-point": point, "transform": `translate(${x} ${y})` },
      shape("circle", { r: RADIUS }), shape("circle", { class: "badge", cx: 36, cy: -36, r: 26 }),
      shape("path", { d: "M36 -53v34M21 -44.5l30 17M21 -27.5l30 -17" }));
  }

  /** @param {string[]} line */
  strike(line) {
    const [from, to] = [line[0], line[line.length - 1]].map((point) => this.place(pointOf(point)));
    return shape("line", { class: "won", x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { stones, last, numbered = [], line = [], forbidden = [], flagged = [], ghosts = [], lettered = [], better, zone, cursor } = picture;
    if (picture.size !== this.size || this.hasNumbers !== usesNumbers()) this.drawGrid(picture.size);
    if (this.drawn === JSON.stringify(picture)) return;
    this.drawn = JSON.stringify(picture);
    this.marks.replaceChildren(
      ...(zone ? [this.shade(zone)] : []),
      ...(cursor ? [this.sight(cursor)] : []),
      shape("g", { transform: "translate(3 5)" }, ...stones.map(({ point }) => this.disc(pointOf(point), "shadow", RADIUS))),
      ...stones.map((stone) => this.stone(stone, "stone")),
      ...ghosts.map((stone) => this.stone(stone, "ghost")),
      ...forbidden.map((point) => this.cross(point)),
      ...flagged.map((point) => this.ring(point)),
      ...this.numbers(numbered),
      ...lettered.flatMap((move) => this.letter(move)),
      ...(better && better !== "pass" ? [this.commend(better)] : []),
      ...(last && last !== "pass" ? [this.disc(pointOf(last), "last", 13)] : []),
      ...(line.length > 0 ? [this.strike(line)] : []),
      ...(cursor ? [this.disc(cursor, "cursor", RADIUS + 4)] : []));
  }
}
