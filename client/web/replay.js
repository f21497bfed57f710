// A finished game: its replay.
import { returnTo } from "./back.js";
import { Board } from "./board.js";
import { lookUpPlayers, named } from "./claims.js";
import { element, input, onClick, setText } from "./dom.js";
import { copyLink, linkTo } from "./links.js";
import { moveInWords, verdict } from "./narrate.js";
import { allTerms } from "./options.js";
import { playerCard, showCards } from "./players.js";
import { downloadGame, fetchRecord } from "./records.js";
import { COLORS, movesOf, stonesAfter } from "./room.js";
import { t } from "./text.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./wire.js").Message} Message */

/** @param {Message} game */
export const resultOf = ({ keys }) => verdict(keys.result ?? "", keys.reason ?? "", keys);

export class Replay {
  /** @type {Message | null} */
  game = null;
  key = "";
  /** @type {import("./room.js").Stone[]} */
  moves = [];
  shown = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.board = new Board(element("replay-board"));
    /** @type {Record<string, number | undefined>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    for (const [id, key] of Object.entries({ first: "Home", previous: "ArrowLeft", next: "ArrowRight", last: "End" }))
      onClick(id, () => this.goTo(this.shown + (steps[key] ?? 0)));
    element("replay-board").addEventListener("keydown", (event) => {
      if (steps[event.key]) event.preventDefault();
      this.goTo(this.shown + (steps[event.key] ?? 0));
    });
    onClick("replay-board", () => this.goTo(this.shown + 1));
    input("slider").addEventListener("input", () => this.goTo(Number(input("slider").value)));
    onClick("replay-save", () => downloadGame(session, Number(this.game?.words[0]), this.key));
    onClick("replay-copy", () => copyLink(input("replay-link")));
    onClick("replay-back", () => returnTo(session, "past"));
  }

  /**
   * @param {number} number
   * @param {string} key
   */
  async open(number, key) {
    const record = await fetchRecord(this.session, number, key);
    if (record) await lookUpPlayers(this.session.link, [record.game]);
    if (!record || this.session.room) return;
    this.game = record.game;
    this.key = key;
    this.moves = movesOf(record.game, record.moves);
    this.shown = this.moves.length;
    this.session.show("replay");
  }

  get link() {
    return linkTo({ game: Number(this.game?.words[0]), key: this.key });
  }

  /** @param {number} moves */
  goTo(moves) {
    this.shown = Math.max(0, Math.min(moves, this.moves.length));
    this.session.changed();
  }

  show() {
    if (!this.game) return;
    const { keys } = this.game;
    const played = this.moves.slice(0, this.shown);
    this.board.draw({ size: Number(keys.size), stones: stonesAfter(keys, played), numbered: played });
    showCards(element("replay-players"), COLORS.map((color) =>
      playerCard(color, { name: named(keys[color] ?? ""), remark: keys.result === color ? t("winner") : "" })));
    const latest = this.shown > 0 ? moveInWords(played[this.shown - 1]) : "";
    setText("replay-status", `${t("Move %d of %d.", this.shown, this.moves.length)} ${latest}`);
    setText("replay-terms", `${allTerms(keys)} — ${resultOf(this.game)}`);
    if (input("replay-link").value !== this.link) input("replay-link").value = this.link;
    input("slider").max = String(this.moves.length);
    input("slider").value = String(this.shown);
  }
}
