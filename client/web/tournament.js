// The page of a tournament: its table, its running games and its crosstable.
import { goTo } from "./back.js";
import { named } from "./claims.js";
import { crosstableOf, hasRecord, keyOf, NAME_COLUMN } from "./crosstable.js";
import { element, input, KeptList, make, makeRow, onClick, onSubmit, setText, showChoices } from "./dom.js";
import { linkedPage, linkTo, pageLink } from "./links.js";
import { refusal } from "./refusals.js";
import { t } from "./text.js";
import { downloadCsv, downloadGames } from "./tournament-files.js";
import { resultsOfRound, TableFeed, tableIn } from "./tournament-table.js";
import { attendanceInWords, attendanceOf, outcomeOf, pairOf, pointsInWords, statusOf, termsOf, titleOf } from "./tournament-words.js";

/** @typedef {import("./tournament-table.js").Table} Table */
/** @typedef {import("./crosstable.js").Cell} Cell */

const TICK_MS = 250;

/**
 * @param {Table} table
 * @returns {Cell[][]} as a crosstable has them
 */
function standingsOf({ heading, places }) {
  const isSwiss = heading.keys.system === "swiss";
  return [
    ["#", t("Player"), t("Points"), isSwiss ? t("Buchholz") : "S-B"],
    ...places.map(({ words: [rank, name], keys }) => [rank, name, keys.points, isSwiss ? keys.buchholz : keys.berger]),
  ].map((row) => row.slice(0, heading.keys.round === "0" ? 2 : undefined).map((text = "") => [{ text }]));
}

export class TournamentScreen {
  /** @type {TableFeed | null} */
  feed = null;
  rows = new KeptList(element("tournament-places"));
  games = new KeptList(element("tournament-games"));
  /** @type {{table?: Table, as?: string}} what the rows were made of; a large table takes a while */
  drawn = {};
  isSaving = false;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    onClick("tournament-lobby", () => goTo(session, ""));
    onSubmit("tournament-naming", () => this.enter());
    setInterval(() => session.screen === "tournament" && this.isCountingDown && session.changed(), TICK_MS);
  }

  reset() {
    if (this.feed) this.feed.asked = {};
    input("tournament-name").value = this.session.naming.wanted && this.session.naming.shown;
  }

  get name() {
    return this.feed?.table?.heading.words[0] ?? this.feed?.name ?? "";
  }

  get isCrosstable() {
    return linkedPage()?.kind === "crosstable";
  }

  get status() {
    const { table, refused } = this.feed ?? {};
    return table ? statusOf(table.heading) : refused ? refusal(refused) : "";
  }

  get isCountingDown() {
    return this.session.entry.call !== null || this.status !== element("tournament-status").textContent;
  }

  async enter() {
    const { naming, entry } = this.session;
    if (element("tournament-naming").hidden || (await naming.choose(input("tournament-name").value))) await entry.enter(this.name);
  }

  /** @param {(table: Table) => unknown} download */
  async save(download) {
    this.isSaving = true;
    const table = tableIn(await this.session.ask(`TABLE ${this.name}`));
    if (table) await download(table);
    this.isSaving = false;
    this.session.changed();
  }

  /**
   * It adds no step for Back.
   * @param {string} label
   * @param {string} kind of its link
   * @returns {import("./dom.js").Choice}
   */
  tab(label, kind) {
    const run = () => {
      history.replaceState(history.state, "", pageLink(kind, this.name));
      this.session.changed();
    };
    return { label, pressed: linkedPage()?.kind === kind, run };
  }

  /** @param {Table} table */
  ownStanding({ heading, places }) {
    const { entry, name } = this.session;
    const place = places.find(({ words }) => words[1] === name);
    if (entry.held.tournament !== this.name) return "";
    if (!entry.isIn) return attendanceInWords(this.name, entry.held.state);
    return entry.callInWords || (place && heading.keys.round !== "0"
      ? t("You are in place %d of %d, with %s.", place.words[0], places.length, pointsInWords(place.keys.points))
      : t("You have entered as %s, and will be taken to your board.", named(name)));
  }

  /** @param {Cell[0]} part */
  makePart({ text, result }) {
    if (!result || !hasRecord(result)) return make("span", "", text);
    const game = Number(result.keys.game);
    const link = make("a", "", text);
    link.href = linkTo({ game, key: "" });
    link.title = t("%1$s: %2$s", pairOf(result), outcomeOf(result));
    link.onclick = (event) => {
      event.preventDefault();
      this.session.replay(game, "");
    };
    return link;
  }

  /** @param {Table} table */
  showPlaces(table) {
    const { name } = this.session;
    const as = [this.isCrosstable, name, document.documentElement.lang].join(" ");
    if (this.drawn.table === table && this.drawn.as === as) return;
    this.drawn = { table, as };
    const [head, ...rows] = this.isCrosstable ? crosstableOf(table) : standingsOf(table);
    element("tournament-head").replaceChildren(...head.map(([{ text }]) => make("th", "", text)));
    this.rows.show(rows.map((cells, index) => {
      const place = table.places[index];
      const remark = this.isCrosstable ? "" : attendanceOf(place);
      return [JSON.stringify([cells, remark, name]), () => make("tr", place.words[1] === name ? "own" : "", ...cells.map((cell, column) =>
        (column === NAME_COLUMN ? make("td", "", named(place.words[1]), " ", make("span", "faint", remark))
          : make("td", "", ...cell.map((part) => this.makePart(part))))))];
    }));
    setText("tournament-key", this.isCrosstable ? keyOf(table) : "");
  }

  /**
   * Those that are still running come first. A row stays until its own game changes.
   * @param {Table} table
   */
  showGames(table) {
    const { session } = this;
    const games = resultsOfRound(table).filter(({ keys }) => keys.white).sort((one, other) => Number(!one.keys.room) - Number(!other.keys.room));
    element("tournament-round").hidden = games.length === 0 || this.isCrosstable;
    setText("tournament-round-title", t("Round %d", table.heading.keys.round ?? ""));
    this.games.show(games.map((game) => [game.line, () => makeRow(pairOf(game), outcomeOf(game), [
      ...(game.keys.room ? [{ label: t("Watch"), run: () => session.visit(`WATCH ${game.keys.room}`, "") }] : []),
      ...(hasRecord(game) ? [{ label: t("Replay"), run: () => session.replay(Number(game.keys.game), "") }] : []),
    ])]));
  }

  /** @param {Table} table */
  showControls({ heading }) {
    const { session, isSaving: disabled } = this;
    const isLive = heading.keys.state !== "over";
    const choices = isLive ? [session.entry.choice(this.name, () => this.enter())] : [];
    element("tournament-naming").hidden = choices[0]?.label !== t("Enter the tournament") || session.entry.isIn;
    input("tournament-name").placeholder = session.name;
    showChoices(element("tournament-actions"), choices);
    showChoices(element("tournament-tabs"), [this.tab(t("The table"), "tournament"), this.tab(t("Crosstable"), "crosstable")]);
    showChoices(element("tournament-files"), !this.isCrosstable ? [] : [
      { label: t("Save it for a spreadsheet (CSV)"), disabled, run: () => this.save(downloadCsv) },
      { label: t("Save all its games (SGF)"), disabled, run: () => this.save((table) => downloadGames(session, table)) },
    ]);
  }

  show() {
    const { session } = this;
    const linked = linkedPage();
    if (linked?.screen !== "tournament") return;
    if (!this.feed || ![this.feed.name, this.name].includes(linked.word)) this.feed = new TableFeed(linked.word, session.changed);
    if (session.online) this.feed.follow(session.link, session.listing.tournaments.get(this.name), this.isCrosstable);
    const { table } = this.feed;
    setText("tournament-title", titleOf(this.name));
    setText("tournament-terms", table ? termsOf(table.heading) : "");
    setText("tournament-status", this.status);
    setText("tournament-own", table ? this.ownStanding(table) : "");
    element("tournament").classList.toggle("crosstable", this.isCrosstable);
    for (const id of ["naming", "actions", "standings", "round"]) element(`tournament-${id}`).hidden = !table;
    if (!table) return;
    this.showControls(table);
    this.showPlaces(table);
    this.showGames(table);
  }
}
