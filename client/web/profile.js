// A player's page: the record, the ratings, the score against the visitor, and the games.
import { lookUpPlayers, named } from "./claims.js";
import { element, isolated, KeptList, make, onClick, setText } from "./dom.js";
import { makeGraph } from "./graph.js";
import { linkedPage } from "./links.js";
import { keyword, ratingText } from "./narrate.js";
import { Pager } from "./pager.js";
import { gameRow } from "./past.js";
import { t } from "./text.js";
import { listOf } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */

const FIRST_RATING = 1500;

/** @param {Message} line STANDING or VERSUS */
const score = ({ keys }) => t("%d won, %d lost, %d drawn", keys.wins ?? 0, keys.losses ?? 0, keys.draws ?? 0);

/**
 * @param {Message} rating
 * @param {Message | undefined} trend
 */
function makeRating(rating, trend) {
  const { rule = "", games = 0 } = rating.keys;
  const past = listOf(trend?.keys.ratings).map(Number);
  const value = games === "1" ? t("%s after %d game", ratingText(rating), games) : t("%s after %d games", ratingText(rating), games);
  const points = past.length === Number(games) ? [FIRST_RATING, ...past] : past;
  return make("div", "", make("p", "", t("Rating in %s: %s", keyword(rule), value)), ...(past.length > 0 ? [makeGraph(points)] : []));
}

export class Profile {
  /** The name in the link that has been read. */
  asked = "";
  /** As its owner spells it. */
  name = "";
  /** @type {Message[]} */
  lines = [];
  /** @type {Pager | null} */
  games = null;
  ratings = new KeptList(element("player-ratings"));
  list = new KeptList(element("player-games"));

  /**
   * @param {import("./session.js").Session} session
   * @param {import("./replay.js").Replay} replay
   */
  constructor(session, replay) {
    this.session = session;
    this.replay = replay;
    onClick("player-back", () => history.back());
    onClick("player-more", () => this.games?.readMore());
    onClick("player-ignore", () => session.ignoring.toggle(this.name));
  }

  reset() {
    this.asked = "";
  }

  /** @param {string} name */
  async read(name) {
    const { session } = this;
    Object.assign(this, { asked: name, name, lines: [], games: null });
    const reply = await session.ask(`PROFILE ${name}`);
    if (!reply.ok || this.asked !== name) return;
    this.name = reply.closing.words[1];
    this.lines = reply.lines;
    this.games = new Pager(session, "GAME", (next) => `GAMES ${name}${next ? ` before=${next}` : ""}`, (games) => lookUpPlayers(session.link, games));
    session.changed();
  }

  /** @param {string} kind */
  linesOf(kind) {
    return this.lines.filter((line) => line.kind === kind);
  }

  show() {
    const { session } = this;
    const linked = linkedPage();
    if (!linked) return;
    if (this.asked !== (linked.word || session.name)) this.read(linked.word || session.name);
    const [[standing], [versus], ratings] = ["STANDING", "VERSUS", "RATING"].map((kind) => this.linesOf(kind));
    setText("player-name", this.games ? named(this.name) : isolated(this.name));
    setText("player-record", standing ? t("Record: %s.", score(standing)) : this.games ? t("There are no results yet.") : "");
    setText("player-versus", versus ? t("Against you: %s.", score(versus)) : "");
    this.ratings.show(ratings.map((rating) =>
      [rating.line, () => makeRating(rating, this.linesOf("TREND").find(({ keys }) => keys.rule === rating.keys.rule))]));
    setText("player-note", ratings.some(({ keys }) => keys.provisional) ? t("A ? marks a rating that is still provisional.") : "");
    this.list.show((this.games?.lines ?? []).map((line) => [line.line, () => gameRow({ line, number: Number(line.words[0]), key: "" }, this.replay)]));
    element("player-more").hidden = !this.games?.next;
    element("player-ignore").hidden = this.name === session.name;
    setText("player-ignore", session.ignoring.has(this.name) ? t("Hear their chat again") : t("Ignore their chat"));
  }
}
