// What the host has said or done, and a tournament's news, at the foot of the screen until it has been read.
import { element, KeptList, make, notify, onClick } from "./dom.js";
import { hostNews } from "./narrate.js";
import { tournamentNews } from "./tournament-words.js";

const LINES_SHOWN = 3;
/** On a phone it may cover a player's buttons. The chat keeps what it said. */
const SHOWN_IN_GAME_MS = 10000;

export class Bulletin {
  /** @type {import("./wire.js").Message[]} */
  lines = [];
  list = new KeptList(element("bulletin-lines"));
  timer = 0;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    onClick("bulletin-close", () => this.clear());
  }

  clear() {
    this.lines = [];
    this.session.changed();
  }

  /** @param {import("./wire.js").Message} message */
  hear(message) {
    const isForOthers = this.session.screen === "console" && this.session.admin.isIn;
    if (!tournamentNews(message) && (!hostNews(message) || isForOthers)) return;
    // A new round puts a tournament's earlier news out of date, and any news does so to a call.
    if (tournamentNews(message)) this.lines = this.lines.filter((old) => hostNews(old) || (old.kind !== "CALLED" && message.kind !== "PAIRED"));
    if (message.kind === "PAIRED" && message.keys.room) return notify(tournamentNews(message), () => this.session.room?.state === "playing");
    this.lines = [...this.lines.filter(({ line }) => line !== message.line), message].slice(-LINES_SHOWN);
    clearTimeout(this.timer);
    this.timer = 0;
  }

  show() {
    const isInTheWay = this.lines.length > 0 && this.session.room?.isPlaying;
    if (!isInTheWay) clearTimeout(this.timer);
    this.timer = isInTheWay ? this.timer || setTimeout(() => this.clear(), SHOWN_IN_GAME_MS) : 0;
    element("bulletin").hidden = this.lines.length === 0;
    this.list.show(this.lines.map((message) => [message.line, () => make("p", "", hostNews(message) || tournamentNews(message))]));
  }
}
