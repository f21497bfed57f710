// Finished games: the list, the replay, and the download.
import { Board } from "./board.js";
import { element, input, isolated, KeptList, make, makeRow, notify, onClick, onSubmit, setText } from "./dom.js";
import { moveInWords, terms, verdict } from "./narrate.js";
import { playerCard, showCards } from "./players.js";
import { COLORS, movesOf, stonesAfter } from "./room.js";
import { t } from "./text.js";
import { keyOption, oneWord } from "./wire.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./wire.js").Message} Message */

/**
 * @param {Session} session
 * @param {number} number
 * @param {string} key
 */
async function fetchRecord(session, number, key) {
  const { lines } = await session.ask(`RECORD ${number}${keyOption(key)}`);
  const [game, moves] = ["GAME", "MOVES"].map((kind) => lines.find((line) => line.kind === kind));
  return game && moves ? { game, moves } : null;
}

/**
 * @param {Session} session
 * @param {number} number
 * @param {string} key
 */
export async function downloadGame(session, number, key) {
  const record = await fetchRecord(session, number, key);
  if (!record) return;
  const body = `${record.game.line}\n${record.moves.line}`;
  const file = await fetch("sgf", { method: "POST", body }).then((response) => (response.ok ? response.blob() : null)).catch(() => null);
  if (!file) {
    notify(t("There is no connection."));
    return;
  }
  const link = make("a", "");
  link.href = URL.createObjectURL(file);
  link.download = `${record.game.keys.black}-${record.game.keys.white}-${number}.sgf`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {Message} game */
const resultOf = ({ keys }) => verdict(keys.result ?? "", keys.reason ?? "", keys);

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
    onClick("replay-back", () => session.show("past"));
  }

  /**
   * @param {number} number
   * @param {string} key
   */
  async open(number, key) {
    const record = await fetchRecord(this.session, number, key);
    if (!record) return;
    this.game = record.game;
    this.key = key;
    this.moves = movesOf(record.game, record.moves);
    this.shown = this.moves.length;
    this.session.show("replay");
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
      playerCard(color, { name: keys[color] ?? "", remark: keys.result === color ? t("winner") : "" })));
    const latest = this.shown > 0 ? moveInWords(played[this.shown - 1]) : "";
    setText("replay-status", `${t("Move %d of %d.", this.shown, this.moves.length)} ${latest}`);
    setText("replay-terms", `${terms(keys)} — ${resultOf(this.game)}`);
    input("slider").max = String(this.moves.length);
    input("slider").value = String(this.shown);
  }
}

export class PastGames {
  /** @type {Message[]} */
  games = [];
  filter = { name: "", key: "" };
  next = "";
  list = new KeptList(element("games"));

  /**
   * @param {Session} session
   * @param {Replay} replay
   */
  constructor(session, replay) {
    this.session = session;
    this.replay = replay;
    onClick("show-past", () => this.search());
    onSubmit("past-filter", () => this.search());
    onClick("older", () => this.load(this.games, ` before=${this.next}`));
    onClick("past-back", () => session.show("lobby"));
  }

  search() {
    this.filter = { name: oneWord(input("past-name").value), key: oneWord(input("past-key").value) };
    return this.load([], "");
  }

  /**
   * @param {Message[]} earlier
   * @param {string} page
   */
  async load(earlier, page) {
    const { ok, lines, closing } = await this.session.ask(`GAMES ${this.filter.name}${page}${keyOption(this.filter.key)}`);
    if (!ok) return;
    this.games = [...earlier, ...lines.filter((line) => line.kind === "GAME")];
    this.next = closing.keys.next ?? "";
    this.session.show("past");
  }

  /** @param {Message} game */
  makeRow(game) {
    const { black = "", white = "", ended } = game.keys;
    const date = new Date(Number(ended) * 1000).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
    return makeRow(t("%s against %s", isolated(black), isolated(white)), `${resultOf(game)} ${terms(game.keys)} · ${date}`,
      [{ label: t("Replay"), run: () => this.replay.open(Number(game.words[0]), this.filter.key) }]);
  }

  show() {
    this.list.show(this.games.map((game) => [game.line, () => this.makeRow(game)]));
    element("no-games").hidden = this.games.length > 0;
    element("older").hidden = !this.next;
  }
}
