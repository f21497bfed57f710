// One chat box, which moves between the lobby and a room.
import { element, input, isolated, make, notify, onSubmit } from "./dom.js";
import { news } from "./narrate.js";
import { textOf } from "./wire.js";

const LINES_KEPT = 200;

export class Chat {
  /** The room whose chat it holds; empty for the lobby. */
  place = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    onSubmit("saying", async () => {
      const text = input("say").value.trim();
      input("say").value = "";
      if (text && !(await session.ask(`SAY ${text}`)).ok) input("say").value ||= text;
    });
  }

  followPlace() {
    const place = this.session.room?.name ?? "";
    if (place !== this.place) element("messages").replaceChildren();
    this.place = place;
  }

  /** @param {import("./wire.js").Message} message */
  hear(message) {
    const list = element("messages");
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 30;
    this.followPlace();
    if (message.kind === "CHAT")
      list.append(make("li", "", make("b", "", make("bdi", "", message.words[0])), make("bdi", "", textOf(message))));
    else if (news(message)) list.append(make("li", "faint", news(message)));
    // On a phone the chat is below the board, out of sight.
    if (message.kind === "CHAT" && list.getBoundingClientRect().top > innerHeight - 40)
      notify(`${isolated(message.words[0])}: ${textOf(message).slice(0, 80)}`);
    if (list.children.length > LINES_KEPT) list.firstChild?.remove();
    if (atEnd) list.scrollTop = list.scrollHeight;
  }

  /** @param {string} screen */
  show(screen) {
    const side = document.getElementById(`${screen}-side`);
    this.followPlace();
    element("chat").hidden = !side;
    if (side && element("chat").parentElement !== side) side.append(element("chat"));
  }
}
