// The card that a link to a room opens.
import { element, input, isolated, onClick, onSubmit, setText } from "./dom.js";
import { hasSeatFor } from "./listing.js";
import { browserMemory, savedSeats } from "./memory.js";
import { terms, whoIsThere } from "./narrate.js";
import { linkedRoom } from "./session.js";
import { t } from "./text.js";
import { oneWord } from "./wire.js";

/** @typedef {import("./session.js").Session} Session */

export class Landing {
  filledFor = "";

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    onSubmit("landing", () => this.accept(element("landing-play").hidden ? "WATCH" : "JOIN"));
    input("landing-name").addEventListener("input", () => session.changed());
    onClick("landing-watch", () => this.accept("WATCH"));
    onClick("landing-return", () => this.seat && session.returnTo(this.seat));
    onClick("landing-lobby", () => session.loseRoom(""));
  }

  get seat() {
    return savedSeats().find((seat) => seat.room === linkedRoom().room);
  }

  /** @param {string} command */
  async accept(command) {
    if (await this.session.rename(input("landing-name").value))
      await this.session.visit(`${command} ${linkedRoom().room}`, oneWord(input("landing-key").value));
  }

  show() {
    const { room, key } = linkedRoom();
    const listed = this.session.listing.rooms.get(room);
    if (this.filledFor !== location.hash) {
      this.filledFor = location.hash;
      input("landing-key").value = key;
      input("landing-name").value = browserMemory.get("name") ? this.session.name : "";
    }
    input("landing-name").placeholder = this.session.name;
    setText("landing-title", t("Room %s", isolated(room)));
    setText("landing-terms", listed ? `${whoIsThere(listed)} · ${terms(listed.keys)}`
      : key ? t("You are invited to a private room.")
      : t("This room is private, or has closed. If it has closed, Play opens it anew."));
    element("landing-key-row").hidden = Boolean(listed);
    element("landing-return").hidden = !this.seat;
    element("landing-play").hidden = Boolean(listed && !hasSeatFor(listed, oneWord(input("landing-name").value) || this.session.name));
    element("landing-play").className = this.seat ? "" : "primary";
  }
}
