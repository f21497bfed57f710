// One connection to the server: lines come by server-sent events, and go by POST, one at a time.
import { browserMemory } from "./memory.js";
import { parse } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */

/**
 * @typedef {object} Reply
 * @property {boolean} ok
 * @property {Message} closing its OK or ERR
 * @property {Message[]} lines all that came while it was awaited, with the WHY of an ERR
 */

const QUIET_BEFORE_PING_MS = 4000;
const REPLY_TIMEOUT_MS = 8000;
const POST_MAX_LINES = 3; // which fit the server's limit on a body, however long they are

/** Lets the server tell that many tabs share one browser's few connections. */
function browserKey() {
  if (!browserMemory.get("browser")) browserMemory.set("browser", crypto.getRandomValues(new Uint32Array(3)).join(""));
  return browserMemory.get("browser");
}

export class Link {
  /**
   * @param {(message: Message) => void} hear
   * @param {() => void} lost called once, unless close() comes first
   * @param {() => void} ready called once commands can be sent, before the first line is heard
   */
  constructor(hear, lost, ready) {
    this.hear = hear;
    this.lost = lost;
    this.open = true;
    this.id = "";
    this.posts = 0;
    this.posting = false;
    this.closer = new AbortController();
    this.pausing = false;
    this.roundTripMs = 0;
    this.heardAt = Date.now();
    /** @type {string[]} */
    this.unsent = [];
    /** @type {{resolve: (reply: Reply) => void, lines: Message[], since: number}[]} */
    this.awaited = [];

    this.source = new EventSource(`events?browser=${browserKey()}`);
    this.source.addEventListener("connection", (event) => {
      this.id = event.data;
      ready();
    });
    this.source.addEventListener("pause", () => (this.pausing = true));
    this.source.onmessage = (event) => this.receive(parse(event.data));
    this.source.onerror = () => {
      if (!this.pausing || this.source.readyState === EventSource.CLOSED) this.fail();
      this.pausing = false;
    };
    this.watchdog = setInterval(() => this.check(), 1000);
  }

  /** @param {Message} message */
  receive(message) {
    const closes = message.kind === "OK" || message.kind === "ERR";
    const first = closes ? this.awaited.shift() : this.awaited[0];
    this.heardAt = Date.now();
    first?.lines.push(message);
    if (closes && message.words[0] === "PING") this.roundTripMs = Date.now() - (first?.since ?? 0);
    this.hear(message);
    if (closes) first?.resolve({ ok: message.kind === "OK", closing: message, lines: first.lines });
  }

  /**
   * A lost link answers "ERR offline".
   * @param {string} command
   * @returns {Promise<Reply>}
   */
  ask(command) {
    return new Promise((resolve) => {
      this.awaited.push({ resolve, lines: [], since: Date.now() });
      this.unsent.push(command.replace(/[\r\n]/g, " "));
      if (this.open && this.id) this.post();
      else this.fail();
    });
  }

  async post() {
    if (this.posting) return;
    this.posting = true;
    const { signal } = this.closer;
    while (this.open && this.unsent.length > 0) {
      const body = this.unsent.splice(0, POST_MAX_LINES).join("\n");
      const response = await fetch(`send?id=${this.id}&n=${++this.posts}`, { method: "POST", body, signal }).catch(() => null);
      if (!response?.ok) this.fail();
    }
    this.posting = false;
  }

  /** A link can freeze without closing, as when a phone sleeps or changes its network. */
  check() {
    const since = Math.max(this.heardAt, this.awaited[0]?.since ?? 0);
    if (this.id && this.awaited.length === 0) {
      if (Date.now() - since > QUIET_BEFORE_PING_MS) this.ask("PING");
    } else if (Date.now() - since > REPLY_TIMEOUT_MS) {
      this.fail();
    }
  }

  close() {
    this.open = false;
    this.source.close();
    this.closer.abort(); // a frozen request would keep one of the browser's connections
    clearInterval(this.watchdog);
    for (const { resolve } of this.awaited.splice(0)) resolve({ ok: false, closing: parse("ERR offline"), lines: [] });
  }

  fail() {
    const wasOpen = this.open;
    this.close();
    if (wasOpen) this.lost();
  }
}
