// The wall's words: a tournament's table and pairings, or else today's standings.
import { named } from "./claims.js";
import { element, isolated, make, setText } from "./dom.js";
import { showCards } from "./players.js";
import { t } from "./text.js";
import { headingOf, resultsOfRound, TableFeed } from "./tournament-table.js";
import { pairOf, statusOf } from "./tournament-words.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./tournament-table.js").Table} Table */
/** @typedef {{number: number, count: number}} Page counted from 0, and how many there are */

/** Unless another opens sooner. */
const FINISHED_SHOWN_MS = 30 * 60 * 1000;
const NEXT_SHOWN = 4;
/** They stay while the rest of a long table turns its pages. */
const LEADERS = 3;
/** As in wall.css. */
const PLACE_REM = 2.3;
const GAME_REM = 4;

/**
 * @param {string} id of a list
 * @param {number} rem the height of its rows
 */
const rowsThatFit = (id, rem) =>
  Math.max(Math.floor(element(id).clientHeight / (rem * parseFloat(getComputedStyle(document.documentElement).fontSize))), 1);

/**
 * Shows the page whose turn it is. The last page is full too, by repeating some rows.
 * @template T
 * @param {string} id
 * @param {T[]} items
 * @param {{most: number, turn: number, head?: HTMLElement[]}} paging
 * @param {(item: T) => HTMLElement} makeItem
 * @returns {Page}
 */
function showPage(id, items, { most, turn, head = [] }, makeItem) {
  const count = Math.ceil(items.length / most);
  const number = turn % Math.max(count, 1);
  const first = Math.max(Math.min(number * most, items.length - most), 0);
  const rows = items.length > 0 ? [...head, ...items.slice(first, first + most).map(makeItem)] : [];
  if (first > 0 && head.length > 0) rows[head.length].classList.add("after-gap");
  while (element(id).children.length > rows.length) element(id).lastChild?.remove();
  showCards(element(id), rows);
  return { number, count };
}

/** @param {{rank: string, name: string, score: string, isOut?: boolean}} place */
const makePlace = ({ rank, name, score, isOut }) =>
  make("li", isOut ? "out" : "", make("span", "rank", rank), make("span", "name", named(name)), make("b", "", score));

/** @param {Message} result */
function makeGame({ keys: { black = "", white = "", result = "" } }) {
  const score = { black: "1 – 0", white: "0 – 1", draw: "½ – ½", none: "0 – 0", bye: t("bye"), rest: t("rest") }[result] ?? "–";
  return make("li", "", make("span", "name", named(black)), make("b", "", score), make("span", "name", white && named(white)));
}

export class WallTables {
  /** @type {Map<string, {progress: import("./tournament-table.js").Heading, feed: TableFeed}>} */
  tournaments = new Map();
  /** @type {Message[]} */
  standings = [];
  /** The midnight since which they were read, or 0 if a game has ended since. */
  standingsSince = 0;

  /** @param {Message} line PROGRESS */
  hear(line) {
    const [name] = line.words;
    this.tournaments.set(name, { progress: headingOf(line), feed: this.tournaments.get(name)?.feed ?? new TableFeed(name, () => null) });
  }

  /** Those that run, or else those that are open, or else the last to finish. */
  get tables() {
    const all = [...this.tournaments.values()].flatMap(({ progress, feed: { table } }) =>
      (table && (table.heading.keys.state !== "over" || Date.now() - progress.nextAt < FINISHED_SHOWN_MS) ? [table] : []));
    const [running, open, over] = ["running", "open", "over"].map((state) => all.filter(({ heading }) => heading.keys.state === state));
    return running.length > 0 ? running : open.length > 0 ? open : over.slice(-1);
  }

  /** @param {import("./link.js").Link} link */
  async read(link) {
    for (const { progress, feed } of this.tournaments.values()) feed.follow(link, progress, false);
    const midnight = new Date().setHours(0, 0, 0, 0) / 1000;
    if (this.standingsSince === midnight || this.tables.length > 0) return;
    this.standingsSince = midnight;
    const { ok, lines } = await link.ask(`STANDINGS since=${midnight}`);
    if (ok) this.standings = lines.filter(({ kind }) => kind === "STANDING");
  }

  /** Only the best, with wins, losses and draws. */
  showStandings() {
    setText("title", t("Gomoku"));
    setText("status", this.standings.length > 0 ? t("Today's wins, losses and draws") : "");
    element("next").replaceChildren();
    showPage("places", this.standings.map(({ words: [name], keys }, index) =>
      ({ rank: String(index + 1), name, score: [keys.wins, keys.losses, keys.draws].join("–") })), { most: rowsThatFit("places", PLACE_REM), turn: 0 }, makePlace);
  }

  /**
   * @param {Table} table
   * @param {number} turn
   * @param {boolean} hasStage whether the round's games are shown in place of boards
   */
  showTable(table, turn, hasStage) {
    const { heading, places } = table;
    const next = hasStage ? [] : resultsOfRound(table).filter(({ keys }) => !keys.result && !keys.game);
    const hasBegun = heading.keys.round !== "0";
    setText("title", isolated(heading.words[0]));
    setText("status", hasStage ? t("The table") : statusOf(heading));
    showPage("next", next, { most: NEXT_SHOWN, turn, head: [make("li", "", t("Next pairings"))] }, (game) => make("li", "", pairOf(game)));
    const rows = places.map(({ words: [rank, name], keys }, index) =>
      ({ rank: hasBegun ? rank : String(index + 1), name, score: hasBegun ? keys.points ?? "" : "", isOut: Boolean(keys.state) }));
    const most = rowsThatFit("places", PLACE_REM);
    const kept = hasBegun && rows.length > most && most > 2 * LEADERS ? LEADERS : 0;
    showPage("places", rows.slice(kept), { most: most - kept, turn, head: rows.slice(0, kept).map(makePlace) }, makePlace);
  }

  /**
   * @param {number} turn counts up as pages are to turn
   * @param {boolean} isStageFree
   * @returns {Page | null} of the round's games, if they have taken the stage
   */
  show(turn, isStageFree) {
    const { tables } = this;
    const table = tables[turn % Math.max(tables.length, 1)];
    const ownTurn = Math.floor(turn / tables.length);
    const games = table && isStageFree ? resultsOfRound(table) : [];
    element("round").hidden = games.length === 0;
    if (table) this.showTable(table, ownTurn, games.length > 0);
    else this.showStandings();
    if (games.length === 0) return null;
    setText("round-title", statusOf(table.heading));
    return showPage("round-games", games, { most: rowsThatFit("round-games", GAME_REM), turn: ownTurn }, makeGame);
  }
}
