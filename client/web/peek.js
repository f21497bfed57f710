// A look at a room from the lobby. Nobody in the room is told, and the picture does not move.
import { Board } from "./board.js";
import { element, isolated, setText, showChoices } from "./dom.js";
import { hasSeatFor } from "./listing.js";
import { ruleInWords, status } from "./narrate.js";
import { allTerms } from "./options.js";
import { showCards } from "./players.js";
import { Room } from "./room.js";
import { cardsOf, pictureOf } from "./table.js";
import { t } from "./text.js";

export class Peek {
  room = new Room();

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    this.board = new Board(element("peek-board"));
  }

  /** @param {string} name */
  async open(name) {
    const from = this.session.screen;
    const { room, reply } = await this.session.peek(name, "");
    if (this.session.screen !== from) return;
    if (!room) return this.session.explain(reply);
    this.room = room;
    this.session.show("peek");
  }

  show() {
    const { room, session } = this;
    const listed = session.listing.rooms.get(room.name);
    const mayPlay = listed !== undefined && hasSeatFor(listed, session.name);
    this.board.draw(pictureOf(room));
    showCards(element("peek-players"), cardsOf(room, null));
    setText("peek-status", listed ? status(room) : t("The room has closed."));
    setText("peek-note", t("Room %s, as it was when you looked. Watch to follow it.", isolated(room.name)));
    setText("peek-terms", `${allTerms(room.options)} — ${ruleInWords(room.options)}`);
    showChoices(element("peek-actions"), [
      ...(mayPlay ? [{ label: t("Play"), primary: true, run: () => session.join(room.name, "") }] : []),
      { label: t("Watch"), disabled: !listed, run: () => session.visit(`WATCH ${room.name}`, "") },
      { label: t("Lobby"), run: () => session.show("lobby") },
    ]);
  }
}
