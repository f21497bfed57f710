// The server's review of a finished game, as far as it has come. The page judges nothing.
import { refusal } from "./refusals.js";
import { t } from "./text.js";
import { keyOption, listOf } from "./wire.js";

/** @typedef {import("./room.js").Color} Color */
/** @typedef {import("./wire.js").Message} Message */
/** @typedef {{chances: number, best: string, win: string[], fault: string}} Finding as in JUDGED */

export class Review {
  isOn = false;
  /** @type {Map<number, Finding>} by the number of moves played */
  findings = new Map();
  /** @type {Message["keys"] | null} those of REVIEWED, once the review is whole */
  end = null;
  /** @type {(() => string) | null} why it was refused or has stopped, in the language of the moment */
  trouble = null;
  /** @type {import("./link.js").Link | null} the connection on which the rest is to come */
  askedOn = null;

  /**
   * @param {import("./session.js").Session} session
   * @param {{number: number, key: string, moves: import("./room.js").Stone[], own: Color | null}} game
   *   `own` is the visitor's side, if they played one
   */
  constructor(session, game) {
    this.session = session;
    this.game = game;
  }

  start() {
    this.isOn = true;
    this.trouble = null;
    this.session.changed();
  }

  /**
   * The server works only while the visitor looks, and a new connection has to ask again.
   * @param {boolean} isShown
   */
  async follow(isShown) {
    const { link, online } = this.session;
    const isWanted = isShown && this.isOn && !this.end && !this.trouble;
    if (!online || isWanted === (this.askedOn === link)) return;
    this.askedOn = isWanted ? link : null;
    const reply = await link.ask(isWanted ? `REVIEW ${this.game.number}${keyOption(this.game.key)}` : "REVIEW off");
    if (reply.ok || !isWanted || !link.open) return;
    this.askedOn = null;
    this.trouble = () => refusal(reply);
    this.session.changed();
  }

  /** @param {Message} message */
  hear({ kind, words, keys }) {
    if (!this.askedOn || Number(words[0]) !== this.game.number) return;
    if (kind === "JUDGED")
      this.findings.set(Number(keys.after), { chances: Number(keys.chances), best: keys.best ?? "", win: listOf(keys.win), fault: keys.fault ?? "" });
    if (kind !== "REVIEWED") return;
    this.askedOn = null;
    if (!keys.stopped) this.end = keys;
    else if (keys.stopped === "playing") this.trouble = () => t("The review has stopped, because a game of yours has begun.");
    else this.trouble = () => t("The review has stopped, because the computer does not answer.");
  }

  /**
   * In per cent.
   * @param {number} after
   * @param {Color} color
   */
  chances(after, color) {
    const black = this.findings.get(after)?.chances ?? 50;
    return color === "black" ? black : 100 - black;
  }

  /**
   * The move that lost the game is marked as a mistake at least, as it is in the terminal.
   * @param {number} move counted from 1
   */
  fault(move) {
    const before = this.findings.get(move - 1);
    if (!before) return "";
    const hasLost = move === Number(this.end?.losing_move) && before.best !== this.game.moves[move - 1].point;
    return hasLost && ["", "inaccuracy"].includes(before.fault) ? "mistake" : before.fault;
  }

  /** The last missed win, or else the move that lost, or else the largest fault; 0 for none. */
  get keyMove() {
    if (!this.end) return 0;
    const { moves, own } = this.game;
    const side = own ?? this.end.loser;
    const fall = (/** @type {number} */ move) => this.chances(move - 1, moves[move - 1].color) - this.chances(move, moves[move - 1].color);
    const faults = moves.flatMap(({ color }, index) => (this.fault(index + 1) && (!side || color === side) ? [index + 1] : [])).reverse();
    const losing = side === this.end.loser ? Number(this.end.losing_move ?? 0) : 0;
    return faults.find((move) => this.fault(move) === "missed-win") ?? faults.find((move) => move === losing)
      ?? faults.sort((one, other) => fall(other) - fall(one))[0] ?? losing;
  }

  /**
   * One step back from a mistake is where a missed win shows, so the next move counts too.
   * @param {number} shown
   */
  moveToTryAgain(shown) {
    const { moves, own } = this.game;
    return [shown, shown + 1].find((move) => this.fault(move) && (!own || moves[move - 1].color === own)) ?? this.keyMove;
  }
}
