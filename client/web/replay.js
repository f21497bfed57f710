// A finished game: its replay, which can hold its review and moves of the visitor's own.
import { returnTo } from "./back.js";
import { Board } from "./board.js";
import { lookUpPlayers, named } from "./claims.js";
import { element, input, onClick, setText, showChoices } from "./dom.js";
import { copyLink, linkTo } from "./links.js";
import { keyword, moveInWords, verdict } from "./narrate.js";
import { allTerms } from "./options.js";
import { playerCard, showCards } from "./players.js";
import { downloadGame, fetchRecord } from "./records.js";
import { ReviewPanel } from "./review-panel.js";
import { signs } from "./review-words.js";
import { Review } from "./review.js";
import { colorAt, COLORS, movesOf, stonesAfter } from "./room.js";
import { t } from "./text.js";
import { Variation } from "./variation.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./wire.js").Message} Message */

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, Backspace: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** @param {Message} game */
export const resultOf = ({ keys }) => verdict(keys.result ?? "", keys.reason ?? "", keys);

export class Replay {
  /** @type {Message | null} */
  game = null;
  number = 0;
  key = "";
  /** @type {import("./room.js").Stone[]} */
  moves = [];
  shown = 0;
  /** @type {Review | null} */
  review = null;
  /** Until the visitor looks around, a review that ends takes them to its key move. */
  awaitsKeyMove = false;
  /** @type {Variation | null} */
  variation = null;
  pointerType = "";
  panel = new ReviewPanel((moves) => this.goTo(moves));

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const area = element("replay-board");
    this.board = new Board(area);
    for (const [id, key] of Object.entries({ first: "Home", previous: "ArrowLeft", next: "ArrowRight", last: "End" }))
      onClick(id, () => this.step(STEPS[key] ?? 0));
    for (const id of ["replay-board", "chances", "review-moves", "replay-actions"])
      element(id).addEventListener("keydown", (event) => this.press(event));
    area.addEventListener("pointerdown", (event) => (this.pointerType = event.pointerType));
    area.addEventListener("click", (event) => {
      if (this.variation) this.variation.tap(this.board.pointAt(event), this.pointerType === "mouse");
      this.step(this.variation ? 0 : 1);
    });
    input("slider").addEventListener("input", () => this.goTo(Number(input("slider").value)));
    onClick("replay-save", () => downloadGame(session, this.number, this.key));
    onClick("replay-copy", () => copyLink(input("replay-link")));
    onClick("replay-back", () => returnTo(session, session.room ? "room" : "past"));
  }

  /**
   * @param {number} number
   * @param {string} key
   */
  async load(number, key) {
    const { session } = this;
    const record = await fetchRecord(session, number, key);
    if (!record) return false;
    await lookUpPlayers(session.link, [record.game]);
    const moves = movesOf(record.game, record.moves);
    const own = session.room?.role === "both" ? null : COLORS.find((color) => record.game.keys[color] === session.name) ?? null;
    this.review?.follow(false);
    this.review = new Review(session, { number, key, moves, own });
    Object.assign(this, { game: record.game, number, key, moves });
    this.goTo(moves.length);
    return true;
  }

  /**
   * @param {number} number
   * @param {string} key
   */
  async open(number, key) {
    const isOpen = this.session.screen === "replay" && this.number === number;
    if (!isOpen && (await this.load(number, key)) && !this.session.room) this.session.show("replay");
  }

  /**
   * From a room, in which the visitor keeps their seat.
   * @param {number} number
   * @param {string} key
   * @param {number} [move] where a second try began
   */
  async openReview(number, key, move) {
    const game = this.session.room?.game;
    const isKept = move && this.number === number;
    if (!(isKept || (await this.load(number, key))) || this.session.room?.game !== game) return;
    this.startReview();
    if (move) this.goTo(move);
    this.session.show("replay");
  }

  startReview() {
    this.goTo(this.shown);
    this.awaitsKeyMove = true;
    this.review?.start();
  }

  /** @param {Message} message */
  hear(message) {
    this.review?.hear(message);
    if (this.awaitsKeyMove && this.review?.end) this.goTo(this.review.keyMove || this.shown);
  }

  get link() {
    return linkTo({ game: this.number, key: this.key });
  }

  /** @param {number} moves of the game itself */
  goTo(moves) {
    this.variation = null;
    this.step(moves - this.shown);
  }

  /** @param {number} moves along the line that is shown */
  step(moves) {
    const line = this.variation ?? this;
    line.shown = Math.max(0, Math.min(line.shown + moves, line.moves.length));
    this.awaitsKeyMove = false;
    this.session.changed();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.target === this.board.container && this.variation?.press(event.key)) this.step(0);
    else if (event.key === "Escape" && this.variation) this.goTo(this.shown);
    else if (STEPS[event.key]) this.step(STEPS[event.key] ?? 0);
    else return;
    event.preventDefault();
  }

  /**
   * @param {Review} review
   * @param {Message["keys"]} options
   * @returns {import("./dom.js").Choice[]}
   */
  choices(review, options) {
    const { session } = this;
    const tryAgain = () => {
      const move = review.moveToTryAgain(this.shown);
      if (move) session.secondTry.start(review, options, move);
      else session.remark(review.end ? t("The review has found no mistake to try again.") : t("The review is still looking for the mistakes."));
    };
    const branch = () => {
      this.variation = new Variation(options, this.moves.slice(0, this.shown));
      this.step(0);
    };
    return [
      review.isOn && !review.trouble ? { label: t("Try again"), primary: true, run: tryAgain }
        : { label: t("Review"), primary: true, disabled: this.moves.length === 0, run: () => this.startReview() },
      this.variation ? { label: t("Back to the game"), run: () => this.goTo(this.shown) } : { label: t("Try moves"), run: branch },
    ];
  }

  show() {
    const { game, review, variation } = this;
    if (!game || !review) return;
    const { keys } = game;
    const { moves, shown } = variation ?? this;
    const played = moves.slice(0, shown);
    const toMove = colorAt(keys, shown);
    const marks = variation ? { ghosts: variation.ghosts, cursor: variation.cursor } : signs(review, shown, toMove);
    this.board.draw({ size: Number(keys.size), stones: stonesAfter(keys, played), numbered: played, ...marks });
    this.board.container.setAttribute("aria-label",
      variation ? t("Board. The arrow keys choose a point, and Enter places a stone.") : t("Board. The arrow keys step through the game."));
    showCards(element("replay-players"), COLORS.map((color) =>
      playerCard(color, { name: named(keys[color] ?? ""), remark: keys.result === color ? t("winner") : "" })));
    const latest = shown > 0 ? moveInWords(played[shown - 1]) : "";
    setText("replay-status", variation ? t("%s to move, in a variation.", keyword(toMove)) : `${t("Move %d of %d.", shown, moves.length)} ${latest}`);
    setText("replay-terms", `${allTerms(keys)} — ${resultOf(game)}`);
    if (input("replay-link").value !== this.link) input("replay-link").value = this.link;
    input("slider").max = String(this.moves.length);
    input("slider").value = String(this.shown);
    const hadFocus = element("replay-actions").contains(document.activeElement);
    showChoices(element("replay-actions"), this.choices(review, keys));
    if (hadFocus && !element("replay-actions").contains(document.activeElement)) this.board.container.focus({ preventScroll: true });
    this.panel.show(review, this.shown, variation ? null : toMove);
  }
}
