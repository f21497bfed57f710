// A search of the finished games. The server finds only a whole name, and private games only by
// their key, so this reads one list for each key, merges them, and matches parts of names itself.
import { lookUpPlayers } from "./claims.js";
import { savedKeys, savedSeats, saveKey } from "./memory.js";
import { keyOption, matchesAll, searchWords } from "./wire.js";

/** @typedef {{line: import("./wire.js").Message, number: number, key: string}} Game */
/** @typedef {{key: string, name: string, next: number}} Source `next` is 0 once it is read to its end */

const PAGE = 20;
const MOST_PAGES_AT_ONCE = 50;

export class Search {
  /** @type {Map<number, Game>} */
  found = new Map();
  wanted = 0;
  isReading = false;

  /**
   * @param {import("./session.js").Session} session
   * @param {string} text
   * @param {string} key if one was typed, only its games are searched
   */
  constructor(session, text, key) {
    this.session = session;
    this.words = searchWords(text);
    const keys = key ? [key] : ["", ...savedKeys()];
    /** @type {Source[]} */
    this.sources = keys.map((each) => ({ key: each, name: "", next: Infinity }));
    // However old the games of a whole name are, the server finds them at once.
    if (!key && this.words.length > 0) this.sources.push({ key: "", name: this.words[0], next: Infinity });
  }

  /** The list that has been read least far back. */
  get behind() {
    return this.sources.reduce((one, other) => (other.next > one.next ? other : one));
  }

  get hasMore() {
    return this.behind.next > 0;
  }

  /** The newest first. */
  get games() {
    return [...this.found.values()].sort((one, other) => other.number - one.number).slice(0, this.wanted);
  }

  /** @param {Source} source */
  async readPage(source) {
    const { key, name, next } = source;
    const reply = await this.session.link.ask(`GAMES ${name}${next < Infinity ? ` before=${next}` : ""}${keyOption(key)}`);
    if (reply.closing.words[0] === "offline" || (!reply.ok && !name)) this.session.explain(reply);
    if (reply.closing.words[0] === "offline") return false;
    const lines = reply.lines.filter(({ kind }) => kind === "GAME");
    // The server takes a key with no games for a guess, and slows down whoever guesses often.
    if (reply.ok && key && lines.length === 0 && !savedSeats().some((seat) => seat.key === key)) saveKey(key, false);
    source.next = Number(reply.closing.keys.next ?? 0);
    for (const line of lines) {
      const number = Number(line.words[0]);
      if (matchesAll(this.words, `${line.keys.black} ${line.keys.white}`)) this.found.set(number, { line, number, key });
    }
    return true;
  }

  /** Until no unread game could belong among those that are shown, or it has taken long enough. */
  async readMore() {
    if (this.isReading) return;
    this.isReading = true;
    this.wanted = this.games.length + PAGE;
    const isFull = () => this.games.length === this.wanted && this.games[this.wanted - 1].number >= this.behind.next;
    for (let pages = 0; pages < MOST_PAGES_AT_ONCE && this.hasMore && !isFull(); pages++)
      if (!(await this.readPage(this.behind))) break;
    await lookUpPlayers(this.session.link, this.games.map(({ line }) => line));
    this.isReading = false;
    this.session.changed();
  }
}
