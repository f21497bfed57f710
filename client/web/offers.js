// The open offer of a room, and its answers.
import { named } from "./claims.js";
import { element, KeptList, make, setText, showChoices } from "./dom.js";
import { differences } from "./options.js";
import { t } from "./text.js";

/** @typedef {import("./room.js").Room} Room */

/** @param {Room} room */
export function offerInWords(room) {
  if (!room.offer) return "";
  const [kind, from] = room.offer.words;
  if (room.isMe(from)) return kind === "terms" ? t("Waiting for the answer to your offer of other rules:") : t("Waiting for the answer to your offer.");
  if (kind === "undo") return t("%s asks to go back to move %d.", named(from), Number(room.offer.keys.to) + 1);
  if (kind === "terms") return t("%s offers a rematch with other rules:", named(from));
  return kind === "draw" ? t("%s offers a draw.", named(from)) : t("%s offers a rematch.", named(from));
}

export class Offers {
  changes = new KeptList(element("changes"));
  shownLine = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {Room} room */
  show(room) {
    const { offer, options } = room;
    const [kind, from] = offer?.words ?? [];
    // Another offer gets new buttons, which a tap that was meant for the old one can't press.
    if (this.shownLine !== offer?.line) element("answers").replaceChildren();
    this.shownLine = offer?.line ?? "";
    element("offer").hidden = !offer;
    setText("offer-text", offerInWords(room));
    this.changes.show((offer && kind === "terms" ? differences(options, offer.keys) : []).map(({ label, from, to }) => [
      `${label} ${from} ${to}`,
      () => make("li", "", t("%1$s: %2$s", label, `${from} → `), make("b", "", to)),
    ]));
    showChoices(element("answers"), !offer || !room.role || room.isMe(from) ? [] : [
      { label: t("Accept"), primary: true, run: () => this.session.ask(`ACCEPT ${kind}`) },
      { label: t("Decline"), run: () => this.session.ask(`DECLINE ${kind}`) },
    ]);
  }
}
