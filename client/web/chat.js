// One chat box, which moves between the lobby and a room.
import { named } from "./claims.js";
import { element, input, make, notify, onClick, onSubmit } from "./dom.js";
import { hostNews, news } from "./narrate.js";
import { openSheet } from "./sheet.js";
import { t } from "./text.js";
import { tournamentNews } from "./tournament-words.js";
import { textOf } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */

const LINES_KEPT = 200;
const SPEAKERS_OFFERED = 12;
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
  /** @type {(() => HTMLElement)[]} how to make each line again */
  lines = [];
  /** The language and the ignored names with which the lines were made. */
  madeWith = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    onClick("ignore", () => this.offerToIgnore());
    onSubmit("saying", async () => {
      const text = input("say").value.trim();
      input("say").value = "";
      if (text && !(await session.ask(`SAY ${text}`)).ok) input("say").value ||= text;
    });
  }

  /** Those who are ignored, and then those who spoke last. */
  get speakers() {
    const { ignoring, name } = this.session;
    const heard = new Set(this.said.map((line) => line.split(" ")[0]).reverse());
    return [...ignoring.names, ...[...heard].filter((each) => each !== name && !ignoring.has(each)).slice(0, SPEAKERS_OFFERED)];
  }

  offerToIgnore() {
    const { ignoring } = this.session;
    openSheet(t("Ignore someone"), [make("p", "faint", t("You no longer see their chat in this tab. They are not told."))],
      this.speakers.map((name) => ({
        label: ignoring.has(name) ? t("Hear %s again", named(name)) : t("Ignore %s", named(name)),
        run: () => ignoring.toggle(name),
      })));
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
    this.add(() => {
      const line = make("li", "", make("b", "", speaker), make("bdi", "", textOf(message)));
      line.hidden = this.session.ignoring.has(message.words[0]);
      return line;
    });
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
    if (hostNews(message)) this.add(() => make("li", "from-host", hostNews(message)));
    if (tournamentNews(message)) this.add(() => make("li", "from-host", tournamentNews(message)));
    if (message.kind !== "CHAT") return;
    this.addChat(message);
    this.popUpIfUnseen(message);
  }

  /** @param {string} screen */
  show(screen) {
    const side = document.getElementById(`${screen}-side`);
    element("chat").hidden = !side;
    if (side && element("chat").parentElement !== side) side.append(element("chat"));
    const madeWith = [document.documentElement.lang, ...this.session.ignoring.names].join(" ");
    if (this.madeWith !== madeWith) element("messages").replaceChildren(...this.lines.map((makeLine) => makeLine()));
    this.madeWith = madeWith;
    this.followPlace(); // after that, since a hidden list does not scroll
    element("ignore").hidden = this.speakers.length === 0;
  }
}
