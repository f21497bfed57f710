// The invitations that the visitor has been sent, one at a time, at the foot of the screen.
import { named } from "./claims.js";
import { announce, element, onClick, setText } from "./dom.js";
import { allTerms } from "./options.js";
import { disturb } from "./steady.js";
import { t } from "./text.js";

export class Invitations {
  /** @type {import("./wire.js").Message | undefined} */
  shown;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    onClick("invitation-accept", () => this.accept());
    onClick("invitation-ignore", () => {
      session.invitations.delete(this.shown?.words[0] ?? "");
      session.changed();
    });
  }

  get title() {
    return this.shown ? t("%s invites you to a game.", named(this.shown.keys.from ?? "")) : "";
  }

  async accept() {
    const { session } = this;
    const room = this.shown?.words[0];
    if (!room || session.room?.isPlaying) return; // to leave would be to resign
    if (session.room) await session.leave();
    await session.join(room, "");
  }

  /** The oldest stays until it is answered. None disturbs a game that the visitor is playing. */
  show() {
    const { invitations, room, online } = this.session;
    const before = this.shown;
    [this.shown] = room?.isPlaying || !online ? [] : invitations.values();
    element("invitation").hidden = !this.shown;
    if (!this.shown) return;
    setText("invitation-title", this.title);
    setText("invitation-terms", allTerms(this.shown.keys));
    if (this.shown === before) return;
    announce(this.title);
    element("invitation").querySelectorAll("button").forEach(disturb);
  }
}
