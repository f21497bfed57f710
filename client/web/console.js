// The host's console. It keeps a picture of the server, which each of its parts shows a piece of.
import { goTo } from "./back.js";
import { BansPart } from "./console-bans.js";
import { EveningPart } from "./console-evening.js";
import { PeoplePart } from "./console-people.js";
import { RoomsPart } from "./console-rooms.js";
import { TournamentsPart } from "./console-tournaments.js";
import { UpkeepPart } from "./console-upkeep.js";
import { element, input, makeRow, onClick } from "./dom.js";
import { t } from "./text.js";
import { matchesAll, searchWords } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./admin.js").Power} Power */
/** @typedef {{title: string, about: string, action: string, run: () => unknown}} Row */

/** The command that asks for each kind of line. */
const SOURCES = { STATUS: "ADMIN status", PLAYER: "ADMIN who", LISTED: "ADMIN rooms", BANNED: "ADMIN bans", TOURNAMENT: "TABLE" };
const REFRESH_MS = 2000;
/** A large server is asked less often. */
const REFRESH_MS_PER_LINE = 2;
const ROWS_SHOWN = 200;
const ROWS_THAT_NEED_A_FILTER = 12;

export class Console {
  /** @type {Record<string, Message[]>} by their kind */
  lines = { STATUS: [], PLAYER: [], LISTED: [], BANNED: [], TOURNAMENT: [] };
  isDue = true;
  timer = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {import("./form.js").Form} form
   */
  constructor(session, form) {
    this.session = session;
    /** @type {{show: () => void}[]} */
    this.parts = [
      new EveningPart(this, form), new TournamentsPart(this, form), new PeoplePart(this), new RoomsPart(this), new BansPart(this), new UpkeepPart(this),
    ];
    onClick("show-console", () => goTo(session, "#console"));
    onClick("console-lobby", () => goTo(session, ""));
    input("console-filter").addEventListener("input", () => session.changed());
  }

  reset() {
    this.isDue = true;
  }

  /** The lobby's news may come between the lines of an answer, so the last line about a room counts. */
  async refresh() {
    const { session } = this;
    const replies = await Promise.all(Object.values(SOURCES).map((command) => session.link.ask(command)));
    if (replies.some(({ ok }) => !ok)) return;
    Object.keys(SOURCES).forEach((kind, index) => (this.lines[kind] = replies[index].lines.filter((line) => line.kind === kind)));
    this.lines.LISTED = [...new Map(this.lines.LISTED.map((room) => [room.words[0], room])).values()];
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.reset();
      session.changed();
    }, Math.max(REFRESH_MS, REFRESH_MS_PER_LINE * Object.values(this.lines).flat().length));
    session.changed();
  }

  /** @param {Power} power */
  async use(power) {
    const reply = await this.session.admin.use(power);
    await this.refresh();
    return reply;
  }

  /**
   * @param {Power} power
   * @returns {import("./dom.js").Choice}
   */
  choice(power) {
    return { label: power.label, run: () => this.use(power) };
  }

  /**
   * Shows those that the filter lets through.
   * @param {import("./dom.js").KeptList} list
   * @param {Row[]} rows
   * @param {string} none what it says without any
   */
  showRows(list, rows, none) {
    const words = searchWords(input("console-filter").value);
    const found = rows.filter(({ title, about }) => matchesAll(words, `${title} ${about}`));
    const note = rows.length === 0 ? none : found.length === 0 ? t("Nothing matches.")
      : found.length > ROWS_SHOWN ? t("Not all fit in this list. The filter finds the rest.") : "";
    /** @type {[string, () => HTMLElement][]} */
    const items = found.slice(0, ROWS_SHOWN).map(({ title, about, action, run }) =>
      [`${title} ${about}`, () => makeRow(title, about, [{ label: action, run }])]);
    list.show(note ? [...items, [note, () => makeRow("", note, [])]] : items);
  }

  show() {
    const { admin, online } = this.session;
    element("console-body").hidden = !admin.isIn;
    element("console-locked").hidden = admin.isIn;
    if (!admin.isIn) return;
    if (this.isDue && online) {
      this.isDue = false;
      this.refresh();
    }
    const isLong = this.lines.PLAYER.length + this.lines.LISTED.length >= ROWS_THAT_NEED_A_FILTER;
    element("console-filtering").hidden = !isLong && !input("console-filter").value && document.activeElement !== input("console-filter");
    for (const part of this.parts) part.show();
  }
}
