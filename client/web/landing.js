// The card that a link to a room opens.
import { Board } from "./board.js";
import { element, input, isolated, onClick, onSubmit, setText } from "./dom.js";
import { linkedRoom } from "./links.js";
import { hasSeatFor } from "./listing.js";
import { savedSeats } from "./memory.js";
import { ruleInWords, whoIsThere } from "./narrate.js";
import { allTerms } from "./options.js";
import { stonesAfter } from "./room.js";
import { newGame } from "./setup.js";
import { t } from "./text.js";
import { oneWord } from "./wire.js";

/** @typedef {import("./session.js").Session} Session */

export class Landing {
  /** @type {import("./listing.js").Listing | null} each connection, and each return to the lobby, has its own */
  lookedWith = null;
  /** @type {import("./wire.js").Message | null} the ROOM line of a private room, which is not listed */
  peeked = null;
  /** Why the room could not be seen, as an error code. */
  trouble = "";
  key = linkedRoom().key;

  /**
   * @param {Session} session
   * @param {import("./form.js").Form} form
   */
  constructor(session, form) {
    this.session = session;
    this.board = new Board(element("landing-board"));
    onSubmit("landing", () => this.submit());
    input("landing-name").addEventListener("input", () => session.changed());
    onClick("landing-watch", () => this.accept(() => session.visit(`WATCH ${linkedRoom().room}`, this.key)));
    onClick("landing-return", () => this.seat && session.returnTo(this.seat));
    onClick("landing-lobby", () => session.loseRoom(""));
    onClick("landing-anew", () => this.accept(() => {
      const purpose = newGame(session);
      form.open({ ...purpose, shown: { ...purpose.shown, ...linkedRoom() } });
      history.replaceState(history.state, "", location.pathname);
    }));
  }

  get seat() {
    return savedSeats().find((seat) => seat.room === linkedRoom().room);
  }

  get line() {
    return this.session.listing.rooms.get(this.peeked?.words[0] ?? linkedRoom().room) ?? (this.key ? this.peeked : null);
  }

  async look() {
    const { room, reply } = await this.session.peek(linkedRoom().room, this.key);
    this.peeked = room?.line ?? null;
    this.trouble = room ? "" : reply.closing.words[0];
    this.session.changed();
    return reply;
  }

  async submit() {
    const { session } = this;
    if (this.trouble === "bad-key") {
      this.key = oneWord(input("landing-key").value);
      const reply = await this.look();
      if (!reply.ok) session.explain(reply);
    } else if (!element("landing-play").hidden) {
      await this.accept(() => session.join(linkedRoom().room, this.key));
    } else if (this.line) {
      element("landing-watch").click();
    }
  }

  /** @param {() => unknown} enter */
  async accept(enter) {
    if (await this.session.naming.choose(input("landing-name").value)) await enter();
    if (this.session.screen === "landing") await this.look();
  }

  get summary() {
    if (this.line) return whoIsThere(this.line);
    if (this.trouble === "bad-key") return t("This room is private: it needs its key.");
    return this.trouble || this.peeked ? t("This room has closed.") : "";
  }

  show() {
    const { session, line, seat } = this;
    if (!this.lookedWith) input("landing-name").value = session.naming.wanted && session.naming.shown;
    if (this.lookedWith !== session.listing && session.online) {
      this.lookedWith = session.listing;
      this.look();
    }
    const stones = stonesAfter(line?.keys ?? {}, []);
    const needsKey = !line && this.trouble === "bad-key";
    input("landing-name").placeholder = session.name;
    setText("landing-title", t("Room %s", isolated(linkedRoom().room)));
    setText("landing-summary", this.summary);
    setText("landing-terms", line ? `${allTerms(line.keys)} — ${ruleInWords(line.keys)}` : "");
    if (stones.length > 0) this.board.draw({ size: Number(line?.keys.size), stones });
    element("landing-board").hidden = stones.length === 0;
    element("landing-key-row").hidden = element("landing-unlock").hidden = !needsKey;
    element("landing-return").hidden = !seat;
    element("landing-play").hidden = !line || !hasSeatFor(line, oneWord(input("landing-name").value) || session.name);
    element("landing-play").className = seat ? "" : "primary";
    element("landing-watch").hidden = !line;
    element("landing-anew").hidden = Boolean(line) || needsKey || !this.summary;
  }
}
