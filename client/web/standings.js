// The standings of today and of all time, and the ratings.
import { goTo } from "./back.js";
import { named } from "./claims.js";
import { element, KeptList, make, onClick, setText, showChoices } from "./dom.js";
import { linkedPage, pageLink } from "./links.js";
import { keyword, ratingText } from "./narrate.js";
import { tables } from "./options.js";
import { Pager } from "./pager.js";
import { t } from "./text.js";

/** @typedef {import("./wire.js").Message} Message */

const rules = () => tables.options.find(({ name }) => name === "rule")?.values.split("|") ?? [];

/** In Unix time, by the visitor's clock. */
const midnight = () => new Date().setHours(0, 0, 0, 0) / 1000;

/** The table that the address bar names: "today", "all", or the rule whose ratings it holds. */
function linkedTable() {
  const { kind, word = "" } = linkedPage() ?? {};
  if (kind === "ratings") return rules().includes(word) ? word : rules()[0];
  return word === "all" ? "all" : "today";
}

/** @param {string} table */
const holdsRatings = (table) => rules().includes(table);

/** @param {Message} line */
const figuresOf = (line) => (line.kind === "RATING" ? [ratingText(line), line.keys.games] : [line.keys.wins, line.keys.losses, line.keys.draws]);

export class Standings {
  table = "";
  /** @type {Pager | null} */
  pager = null;
  head = new KeptList(element("standings-head"));
  rows = new KeptList(element("standings-rows"));

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    onClick("show-standings", () => goTo(session, pageLink("standings", "today")));
    onClick("standings-lobby", () => goTo(session, ""));
    onClick("standings-own", () => goTo(session, pageLink("player", session.name)));
    onClick("standings-more", () => this.pager?.readMore());
  }

  reset() {
    this.pager = null;
  }

  /** @param {string} table */
  read(table) {
    const command = holdsRatings(table) ? `RATINGS rule=${table}` : table === "all" ? "STANDINGS" : `STANDINGS since=${midnight()}`;
    this.table = table;
    return new Pager(this.session, holdsRatings(table) ? "RATING" : "STANDING", (next) => `${command} page=${next || 1}`);
  }

  /**
   * It adds no step for Back, and reads the table again if that is the one shown.
   * @param {string} label
   * @param {string} table
   * @returns {import("./dom.js").Choice}
   */
  tab(label, table) {
    const run = () => {
      history.replaceState(history.state, "", pageLink(holdsRatings(table) ? "ratings" : "standings", table));
      this.reset();
      this.session.changed();
    };
    return { label, pressed: table === this.table, run };
  }

  /**
   * @param {Message} line
   * @param {number} place
   */
  makeRow(line, place) {
    const [name] = line.words;
    const link = make("a", "", named(name));
    link.href = pageLink("player", name);
    return make("tr", name === this.session.name ? "own" : "",
      make("td", "faint", String(place)), make("td", "", link), ...figuresOf(line).map((figure) => make("td", "", figure ?? "")));
  }

  show() {
    const { session } = this;
    if (!linkedPage()) return;
    if (!this.pager || this.table !== linkedTable()) this.pager = this.read(linkedTable());
    const { lines, next, isEmpty } = this.pager;
    const isRatings = holdsRatings(this.table);
    const ratingsTab = this.tab(t("Ratings"), isRatings ? this.table : session.house?.rule ?? rules()[0]);
    const tournaments = { label: t("Tournaments"), run: () => goTo(session, "#tournaments") };
    showChoices(element("standings-tabs"), [this.tab(t("Today"), "today"), this.tab(t("All time"), "all"), ratingsTab, tournaments]);
    showChoices(element("standings-rules"), isRatings ? rules().map((rule) => this.tab(keyword(rule), rule)) : []);
    const headings = ["#", t("Player"), ...(isRatings ? [t("Rating"), t("Games")] : [t("Won"), t("Lost"), t("Drawn")])];
    this.head.show(headings.map((heading) => [heading, () => make("th", "", heading)]));
    this.rows.show(lines.map((line, index) => [`${index} ${line.line}`, () => this.makeRow(line, index + 1)]));
    element("standings-table").hidden = lines.length === 0;
    element("standings-more").hidden = !next;
    setText("standings-empty", isEmpty ? t("There are no results yet.") : "");
    setText("standings-note", !isRatings ? t("Private games, and those against the computer or on one device, do not count here.")
      : `${t("Each rule has its own ratings. Only rated games change them.")} ${t("A ? marks a rating that is still provisional.")}`);
  }
}
