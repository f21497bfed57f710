// One chat box, which moves between the lobby and a room.
import { named } from "./claims.js";
import { element, input, make, notify, onSubmit } from "./dom.js";
import { news } from "./narrate.js";
import { t } from "./text.js";
import { textOf } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */

const LINES_KEPT = 200;
const POPPED_UP_LENGTH = 80;

/** @param {Message} message */
const wordsOf = (message) => message.words.join(" ");

/**
 * How many lines at the start of the replayed chat are the last that were seen.
 * @param {string[]} seen
 * @param {string[]} replayed
 */
function overlap(seen, replayed) {
  let count = Math.min(seen.length, replayed.length);
  while (count > 0 && seen.slice(-count).some((line, index) => line !== replayed[index])) count--;
  return count;
}

export class Chat {
  /** @type {import("./room.js").Room | null} whose chat it holds; null for the lobby */
  room = null;
  /** @type {string[]} the chat that it shows */
  said = [];
  /** @type {(() => HTMLElement)[]} how to make each line again, in another language */
  lines = [];
  language = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    onSubmit("saying", async () => {
      const text = input("say").value.trim();
      input("say").value = "";
      if (text && !(await session.ask(`SAY ${text}`)).ok) input("say").value ||= text;
    });
  }

  /** The session makes a new Room at each entry, after a lost connection too. */
  followPlace() {
    const { room } = this.session;
    if (room === this.room) return;
    const isReturn = room?.name === this.room?.name;
    if (!isReturn) {
      element("messages").replaceChildren();
      this.said = [];
      this.lines = [];
    }
    this.room = room;
    const earlier = room?.earlierChat ?? [];
    const missed = earlier.slice(overlap(this.said, earlier.map(wordsOf)));
    for (const message of missed) this.addChat(message);
    if (isReturn && missed.length > 0) this.popUpIfUnseen(missed[missed.length - 1]);
  }

  /** @param {() => HTMLElement} makeLine */
  add(makeLine) {
    const list = element("messages");
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
    this.lines = [...this.lines, makeLine].slice(-LINES_KEPT);
    list.append(makeLine());
    if (list.children.length > LINES_KEPT) list.firstChild?.remove();
    if (atEnd) list.scrollTop = list.scrollHeight;
  }

  /** @param {Message} message */
  addChat(message) {
    this.said = [...this.said, wordsOf(message)].slice(-LINES_KEPT);
    const speaker = named(message.words[0]);
    this.add(() => make("li", "", make("b", "", speaker), make("bdi", "", textOf(message))));
  }

  /**
   * On a phone the chat is below the board, and some screens have none.
   * @param {Message} message the last line
   */
  popUpIfUnseen(message) {
    const line = element("messages").lastElementChild?.getBoundingClientRect();
    const edge = Math.min(innerHeight, element("messages").getBoundingClientRect().bottom);
    const isSeen = line && line.height > 0 && line.top >= 0 && line.bottom <= edge + 1;
    if (!isSeen && (this.room || this.session.screen === "lobby") && message.words[0] !== this.session.name)
      notify(t("%1$s: %2$s", named(message.words[0]), textOf(message).slice(0, POPPED_UP_LENGTH)));
  }

  /** @param {Message} message */
  hear(message) {
    this.followPlace();
    const againstComputer = Boolean(this.room?.options.bot && this.room.turn);
    if (news(message, againstComputer)) this.add(() => make("li", "faint", news(message, againstComputer)));
    if (message.kind !== "CHAT") return;
    this.addChat(message);
    this.popUpIfUnseen(message);
  }

  /** @param {string} screen */
  show(screen) {
    const side = document.getElementById(`${screen}-side`);
    element("chat").hidden = !side;
    if (side && element("chat").parentElement !== side) side.append(element("chat"));
    if (this.language !== document.documentElement.lang) element("messages").replaceChildren(...this.lines.map((makeLine) => makeLine()));
    this.language = document.documentElement.lang;
    this.followPlace(); // last, since a hidden list does not scroll
  }
}
