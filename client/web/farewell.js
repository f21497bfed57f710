// The screens of a tab whose connection was ended on purpose, and which does not dial again unasked.
import { standAside } from "./account.js";
import { onClick, setText } from "./dom.js";
import { dateInWords } from "./narrate.js";
import { asSentence } from "./refusals.js";
import { t } from "./text.js";

/** @param {import("./wire.js").Message} bye */
function dismissalInWords({ words, keys }) {
  if (words[0] === "kicked") return t("the host has removed you from the server");
  return keys.until ? t("the host has banned your address until %s", dateInWords(keys.until))
    : t("the host has banned your address from this server");
}

export class Farewell {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    onClick("take-back", () => {
      standAside(false);
      session.reconnect();
    });
    onClick("come-back", () => session.reconnect());
    onClick("give-up", () => giveWay(session));
  }

  show() {
    const { bye, seat, entry } = this.session;
    setText("replaced-title", seat.token || entry.held.token ? t("Your seat is open in another tab or on another device")
      : t("You have signed in from another tab or device"));
    if (bye) setText("dismissal", asSentence(dismissalInWords(bye)));
  }
}

/**
 * To the lobby, without taking the seat or the name back.
 * @param {import("./session.js").Session} session
 */
export function giveWay(session) {
  standAside(true);
  session.entry.letGo();
  session.walkAway();
}
