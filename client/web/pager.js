// A long answer of the server, read a page at a time.

/** @typedef {import("./wire.js").Message} Message */

export class Pager {
  /** @type {Message[]} */
  lines = [];
  /** What the server gave as next=; empty before the first page and after the last. */
  next = "";
  isReading = false;
  hasFailed = false;

  /**
   * @param {import("./session.js").Session} session
   * @param {string} kind of the lines that it keeps
   * @param {(next: string) => string} command
   * @param {(lines: Message[]) => Promise<unknown>} [prepare] what must happen before new lines show
   */
  constructor(session, kind, command, prepare) {
    this.session = session;
    this.kind = kind;
    this.command = command;
    this.prepare = prepare;
    this.readMore();
  }

  async readMore() {
    if (this.isReading) return;
    this.isReading = true;
    const reply = await this.session.ask(this.command(this.next));
    // A game that ends between two pages can push a name from one to the next.
    const seen = new Set(this.lines.map(({ words }) => words[0]));
    const lines = reply.lines.filter(({ kind, words }) => kind === this.kind && !seen.has(words[0]));
    await this.prepare?.(lines);
    this.lines.push(...lines);
    if (reply.ok) this.next = reply.closing.keys.next ?? "";
    this.hasFailed = !reply.ok;
    this.isReading = false;
    this.session.changed();
  }

  get isEmpty() {
    return this.lines.length === 0 && !this.isReading && !this.hasFailed;
  }
}
