// A tournament's table as the server tells it, and reading it again when it has changed.

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {Message & {nextAt: number}} Heading TOURNAMENT or PROGRESS, with the time at which its pause ends */
/** @typedef {{heading: Heading, places: Message[], results: Message[]}} Table */

/** A large table is read less often, since every player's page asks for it. */
const REST_MS = 200;
const REST_MS_PER_LINE = 4;

/**
 * @param {Message} line as it arrives
 * @returns {Heading}
 */
export const headingOf = (line) => ({ ...line, nextAt: Date.now() + Number(line.keys.next_ms ?? 0) });

/**
 * @param {import("./link.js").Reply} reply to TABLE and a name
 * @returns {Table | null}
 */
export function tableIn({ ok, lines }) {
  const [[heading], places, results] = ["TOURNAMENT", "PLACE", "RESULT"].map((kind) => lines.filter((line) => line.kind === kind));
  return ok && heading ? { heading: headingOf(heading), places, results } : null;
}

/**
 * @param {Table} table
 * @param {string | undefined} round by default, the latest
 */
export const resultsOfRound = ({ heading, results }, round = heading.keys.round) => results.filter(({ words }) => words[0] === round);

export class TableFeed {
  /** @type {Table | null} */
  table = null;
  /** @type {import("./link.js").Reply | null} why there is no table */
  refused = null;
  /** @type {{link?: import("./link.js").Link, progress?: Heading, isWhole?: boolean}} what it was last read for */
  asked = {};
  isBusy = false;

  /**
   * @param {string} name
   * @param {() => void} changed
   */
  constructor(name, changed) {
    this.name = name;
    this.changed = changed;
  }

  /**
   * Reads it, unless nothing has changed since the last time.
   * @param {import("./link.js").Link} link
   * @param {Heading | undefined} progress the latest that has been heard
   * @param {boolean} isWhole with the games of every round, and not only of the latest
   */
  async follow(link, progress, isWhole) {
    const { asked } = this;
    if (this.isBusy || (asked.link === link && asked.progress === progress && (asked.isWhole || !isWhole))) return;
    // A new link may not have been told of the rounds that it has missed.
    const round = isWhole || asked.link !== link ? 0 : Number(progress?.keys.round ?? 0);
    this.asked = { link, progress, isWhole: round === 0 };
    this.isBusy = true;
    const reply = await link.ask(`TABLE ${this.name}${round ? ` round=${round}` : ""}`);
    if (reply.closing.words[0] !== "offline") Object.assign(this, { table: tableIn(reply), refused: reply.ok ? null : reply });
    this.changed();
    setTimeout(() => {
      this.isBusy = false;
      this.changed();
    }, REST_MS + REST_MS_PER_LINE * reply.lines.length);
  }
}
