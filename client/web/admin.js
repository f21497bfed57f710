// The host's key, which this tab keeps until it closes, and the use of a power.
import { standAside } from "./account.js";
import { agrees } from "./confirm.js";
import { notify } from "./dom.js";
import { takeSecret } from "./links.js";
import { tabMemory } from "./memory.js";
import { detailOf, refusal } from "./refusals.js";
import { t } from "./text.js";

/**
 * @typedef {object} Power
 * @property {string} label
 * @property {string} command what follows ADMIN
 * @property {string} done what the host is told afterwards
 * @property {string} [question] asked first, if it can't be taken back
 * @property {() => Promise<boolean>} [holds] whether what the question spoke of is still so
 */

/** Whether the address bar held a key. A console must not take the host's name from the tab in which they play. */
export function takeLinkedKey() {
  const key = takeSecret("admin", "console");
  if (key) tabMemory.set("admin", key);
  if (key) standAside(true);
  return key !== "";
}

export class Admin {
  isIn = false;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    takeLinkedKey();
  }

  /** It does not wait for HELLO, which a banned address gets only if this is its first line. */
  async logIn() {
    if (!tabMemory.get("admin")) return;
    const reply = await this.session.link.ask(`ADMIN login ${tabMemory.get("admin")}`);
    if (reply.closing.words[0] === "offline") return;
    this.isIn = reply.ok;
    if (reply.ok) return;
    tabMemory.set("admin", "");
    notify(t("That is not the admin key. Open the link that gomoku admin link shows."));
  }

  logOut() {
    tabMemory.set("admin", "");
    this.isIn = false;
    this.session.walkAway();
  }

  /**
   * @param {string} text
   * @param {string} verb
   */
  confirms(text, verb) {
    return agrees({ text, verb, applies: () => this.session.screen === "console" });
  }

  /**
   * Asks what must be asked, and shows the outcome.
   * @param {Power} power
   * @returns {Promise<import("./link.js").Reply | null>} null if it was not done
   */
  async use({ label, command, done, question, holds }) {
    const { session } = this;
    if (question && !(await this.confirms(question, label))) return null;
    if (holds && !(await holds())) return null;
    let reply = await session.link.ask(`ADMIN ${command}`);
    if (detailOf(reply) === "address-shared") {
      if (!(await this.confirms(refusal(reply), t("Ban them all")))) return null;
      reply = await session.link.ask(`ADMIN ${command} force=yes`);
    }
    notify(reply.ok ? done : refusal(reply));
    return reply.ok ? reply : null;
  }
}
