// Choosing a point, by mouse, finger, arrow keys or typing.
import { announce, button, input, onSubmit } from "./dom.js";
import { keyword } from "./narrate.js";
import { pointText, readPoint } from "./notation.js";
import { badPoint, whyOf } from "./refusals.js";
import { colorOf } from "./room.js";
import { t } from "./text.js";
import { listOf, pointName } from "./wire.js";

/** @typedef {import("./wire.js").Point} Point */

/** @type {Record<string, number[] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Aim {
  /** @type {Point | null} chosen, and waiting to be confirmed */
  cursor = null;
  /** @type {Point | null} under the mouse */
  hover = null;
  /** @type {Point | null} where the arrow keys go on from */
  latest = null;
  /** @type {string[]} */
  proposal = [];
  /** Where the rule allows either, the player offers fifth moves rather than placing one. */
  wantsToPropose = false;
  /** @type {string[]} two points of the proposal that were refused as the same move */
  symmetric = [];
  pointerType = "";

  /**
   * @param {import("./session.js").Session} session
   * @param {import("./board.js").Board} board
   */
  constructor(session, board) {
    this.session = session;
    this.board = board;
    const area = board.container;
    area.addEventListener("pointerdown", (event) => (this.pointerType = event.pointerType));
    area.addEventListener("pointermove", (event) => this.hoverOver(event.pointerType === "mouse" ? board.pointAt(event) : null));
    area.addEventListener("pointerleave", () => this.hoverOver(null));
    area.addEventListener("click", (event) => this.tap(board.pointAt(event)));
    area.addEventListener("keydown", (event) => this.press(event));
    input("point").addEventListener("input", () => this.followTyping());
    input("point").addEventListener("keydown", ({ key }) => key === "Enter" && this.isOnStone && this.submit()); // Place is disabled
    onSubmit("placing", () => this.submit());
  }

  get proposing() {
    const can = this.session.room?.isMyTurn ? this.session.room.can : [];
    return can.includes("propose") && !can.includes("swap") && (this.wantsToPropose || !can.includes("move"));
  }

  get mayPlace() {
    const room = this.session.room;
    return Boolean(room?.isMyTurn && (room.can.length === 0 || room.can.includes("move") || this.proposing));
  }

  get flagged() {
    return this.symmetric.every((point) => this.proposal.includes(point)) ? this.symmetric : [];
  }

  /** @param {string} name */
  isTaken(name) {
    return Boolean(this.session.room?.stones.some(({ point }) => point === name));
  }

  async propose() {
    const { point, other } = whyOf(await this.session.ask(`PROPOSE ${this.proposal.join(",")}`))?.keys ?? {};
    this.symmetric = point && other ? [point, other] : [];
    this.session.changed();
  }

  /** For when the position has changed. */
  reset() {
    this.aimAt(null);
    this.proposal = [];
    this.symmetric = [];
    this.wantsToPropose = false;
  }

  /** @param {Point | null} point */
  aimAt(point) {
    this.cursor = point;
    this.latest = point ?? this.latest;
    input("point").value = point ? pointText(pointName(point)) : "";
    this.session.changed();
  }

  /** @param {Point | null} point */
  hoverOver(point) {
    this.hover = point;
    this.session.changed();
  }

  /**
   * A finger is wider than a point, so its first tap only shows where the stone would go.
   * @param {Point | null} point
   */
  tap(point) {
    if (!point || !this.mayPlace) return;
    if (this.isTaken(pointName(point))) return this.aimAt(null);
    const confirms = this.cursor !== null && pointName(this.cursor) === pointName(point);
    if (this.pointerType === "mouse" || confirms || this.proposing) this.commit(pointName(point));
    else this.aimAt(point);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const step = ARROWS[event.key];
    const middle = Math.floor(this.board.size / 2);
    const within = (/** @type {number} */ index) => Math.max(0, Math.min(index, this.board.size - 1));
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (step) {
      const from = this.latest ?? { col: middle - step[0], row: middle - step[1] };
      const point = { col: within(from.col + step[0]), row: within(from.row + step[1]) };
      this.aimAt(point);
      announce(this.describe(pointName(point)));
    } else if (event.key === "Enter" || event.key === " ") {
      if (this.cursor) this.commit(pointName(this.cursor));
    } else {
      if (event.key === "Escape") this.aimAt(null);
      if (/^[a-z1-9]$/i.test(event.key)) this.startTyping();
      return;
    }
    event.preventDefault();
  }

  /** The key that was pressed lands in the field. */
  startTyping() {
    input("point").value = "";
    input("point").focus();
  }

  /** @param {string} name */
  describe(name) {
    const room = this.session.room;
    const stone = room?.stones.find(({ point }) => point === name);
    if (stone) return `${pointText(name)}, ${keyword(stone.color)}`;
    return `${pointText(name)}, ${listOf(room?.turn?.keys.forbidden).includes(name) ? t("forbidden") : t("empty")}`;
  }

  get isOnStone() {
    return this.cursor !== null && this.isTaken(pointName(this.cursor));
  }

  /** An input method may give full-width letters. */
  get typed() {
    return input("point").value.normalize("NFKC").trim().toLowerCase();
  }

  followTyping() {
    const point = readPoint(this.typed);
    this.cursor = point && Math.max(point.col, point.row) < this.board.size ? point : null;
    this.showButton(); // at once, since Enter does nothing while it is disabled
    this.session.changed();
  }

  submit() {
    if (this.typed === "pass") this.session.remark(badPoint()); // its button asks first
    else if (this.isOnStone) this.refuseTaken();
    else if (this.typed) this.commit(this.cursor ? pointName(this.cursor) : this.typed);
  }

  /** The field is emptied, so that the next point can be typed at once. */
  refuseTaken() {
    this.session.remark(t("That point is taken."));
    this.aimAt(null);
  }

  /** @param {string} name */
  commit(name) {
    if (!this.proposing) this.session.move(name);
    else if (this.proposal.includes(name)) this.proposal = this.proposal.filter((other) => other !== name);
    else if (this.isTaken(name)) this.refuseTaken();
    else if (/^[a-z]\d+$/.test(name)) this.proposal = [...this.proposal, name].slice(-Number(this.session.room?.turn?.keys.count));
    this.aimAt(null);
  }

  /** The stones that are only thought of. */
  ghosts() {
    const room = this.session.room;
    const aimed = this.mayPlace ? this.cursor ?? this.hover : null;
    const points = new Set([...listOf(room?.turn?.keys.choices), ...this.proposal, ...(aimed ? [pointName(aimed)] : [])]);
    const onItsWay = this.session.unansweredMove?.point ?? "";
    if (/^[a-z]\d+$/.test(onItsWay)) points.add(onItsWay);
    for (const { point } of room?.stones ?? []) points.delete(point);
    return [...points].map((point) => ({ point, color: colorOf(room?.turn?.words[1]) }));
  }

  showButton() {
    const verb = this.proposing ? t("Add or remove") : t("Place");
    button("place-stone").textContent = this.cursor ? `${verb} ${pointText(pointName(this.cursor))}` : verb;
    button("place-stone").disabled = !this.mayPlace || !this.typed || this.isOnStone;
    input("point").placeholder = t("Point");
  }
}
