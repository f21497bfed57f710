// One chat box, which moves between the lobby and a room.
import { element, input, isolated, make, notify, onSubmit } from "./dom.js";
import { news } from "./narrate.js";
import { textOf } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */

const LINES_KEPT = 200;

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
    if (room?.name !== this.room?.name) {
      element("messages").replaceChildren();
      this.said = [];
    }
    this.room = room;
    const earlier = room?.earlierChat ?? [];
    for (const message of earlier.slice(overlap(this.said, earlier.map(wordsOf)))) this.addChat(message);
  }

  /** @param {HTMLElement} line */
  add(line) {
    const list = element("messages");
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
    list.append(line);
    if (list.children.length > LINES_KEPT) list.firstChild?.remove();
    if (atEnd) list.scrollTop = list.scrollHeight;
  }

  /** @param {Message} message */
  addChat(message) {
    this.said = [...this.said, wordsOf(message)].slice(-LINES_KEPT);
    this.add(make("li", "", make("b", "", make("bdi", "", message.words[0])), make("bdi", "", textOf(message))));
  }

  /** @param {Message} message */
  hear(message) {
    this.followPlace();
    const happened = news(message, this.room);
    if (happened) this.add(make("li", "faint", happened));
    if (message.kind !== "CHAT") return;
    this.addChat(message);
    // On a phone the chat is below the board, out of sight.
    if (element("messages").getBoundingClientRect().top > innerHeight - 40)
      notify(`${isolated(message.words[0])}: ${textOf(message).slice(0, 80)}`);
  }

  /** @param {string} screen */
  show(screen) {
    const side = document.getElementById(`${screen}-side`);
    element("chat").hidden = !side;
    if (side && element("chat").parentElement !== side) side.append(element("chat"));
    this.followPlace(); // last, since a hidden list does not scroll
  }
}
