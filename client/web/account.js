// The visitor's claimed name: claiming it, signing in with its code, and forgetting that code.
import { isClaimed, named, setClaimed } from "./claims.js";
import { agrees } from "./confirm.js";
import { isolated, notify } from "./dom.js";
import { linkedRoom } from "./links.js";
import { readSeat, saveCode, savedCode, savedEntries, savedSeats, saveEntry, saveSeat, tabMemory } from "./memory.js";
import { detailOf, whyOf } from "./refusals.js";
import { t } from "./text.js";
import { nameKey } from "./wire.js";

/** @typedef {import("./link.js").Reply} Reply */
/** @typedef {import("./wire.js").Message} Message */

/**
 * A SEAT line does not hold the room's key, which this browser may know.
 * @param {Message} line
 * @param {string} name
 * @returns {import("./memory.js").Seat}
 */
function seatOf({ words: [room], keys: { token = "" } }, name) {
  return savedSeats().find((seat) => seat.token === token) ?? { ...readSeat(room), token, name };
}

/**
 * A tab that stands aside leaves the name to another tab or device, until it is asked to sign in.
 * @param {boolean} aside
 */
export const standAside = (aside) => tabMemory.set("aside", aside ? "yes" : "");

export class Account {
  /** @type {Message[]} the SEAT lines of the latest sign-in, running games first */
  seats = [];
  hasJustSignedIn = false;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    addEventListener("storage", ({ key, oldValue }) => {
      const name = session.seat.name || session.naming.wanted;
      const hadCode = key === "gomoku.codes" && `\n${oldValue}`.includes(`\n${nameKey(name)} `);
      if (hadCode && !savedCode(name)) this.forget(name); // another tab has forgotten it
    });
  }

  /** Only its owner can bear a claimed name. */
  get isSignedIn() {
    return isClaimed(this.session.name);
  }

  /**
   * @param {string} name
   * @param {string} code
   */
  async signIn(name, code) {
    const reply = await this.session.link.ask(`NAME ${name} code=${code}`);
    if (!reply.ok) return reply;
    const own = reply.closing.words[1];
    setClaimed(own, true);
    standAside(false);
    this.session.entry.adopt(reply, own);
    this.seats = reply.lines.filter(({ kind }) => kind === "SEAT");
    this.hasJustSignedIn = true;
    for (const line of this.seats) saveSeat(seatOf(line, own), true);
    return reply;
  }

  /**
   * @param {string} name
   * @returns {Promise<boolean>} whether the visitor is now signed in under it
   */
  async useSavedCode(name) {
    if (this.isSignedIn && nameKey(name) === nameKey(this.session.name)) return true;
    const code = savedCode(name);
    if (!code || tabMemory.get("aside")) return false;
    const reply = await this.signIn(name, code);
    const detail = detailOf(reply);
    // A code that nobody has replaced is kept: the server may be running on another database today.
    if (detail === "wrong-code") saveCode(name, "");
    if (["wrong-code", "not-claimed"].includes(detail) && tabMemory.get("lapsed") !== name) {
      tabMemory.set("lapsed", name);
      notify(t("The code of %s no longer works on this server.", isolated(name)));
    }
    return reply.ok;
  }

  /**
   * Signing in leads back to one's game, unless the visitor has walked away from it. Only a running
   * game comes before the place that a link names, and not before another room.
   */
  async returnToGame() {
    const [line] = this.hasJustSignedIn && !tabMemory.get("walked") ? this.seats : [];
    this.hasJustSignedIn = false;
    if (!line) return false;
    const { room } = linkedRoom();
    if (room ? nameKey(room) !== nameKey(line.words[0]) : location.hash && line.keys.state !== "playing") return false;
    await this.session.resume(seatOf(line, this.session.name));
    return true;
  }

  /** For the name's owner, this fetches the code again. Shows a refusal. */
  async claim() {
    const reply = await this.session.ask("CLAIM");
    if (!reply.ok) return false;
    const name = reply.closing.words[1];
    saveCode(name, reply.closing.keys.code ?? "");
    setClaimed(name, true);
    standAside(false);
    this.session.naming.want(name);
    return true;
  }

  /**
   * Offers to claim the visitor's name, if a command was refused for want of that.
   * @param {Reply} reply
   * @returns {Promise<boolean>} whether the command is worth sending again
   */
  async claimIfNeeded(reply) {
    const { session } = this;
    const { name, screen } = session;
    if (detailOf(reply) !== "not-signed-in" || whyOf(reply)?.keys.name !== name || /^guest\d+$/.test(name)) return false;
    const text = t("A rated game needs a claimed name. Claim %s on this server?", isolated(name));
    const applies = () => session.name === name && session.screen === screen;
    if (!(await agrees({ text, verb: t("Claim"), applies })) || !(await this.claim())) return false;
    notify(t("%s is yours. The lobby shows its code.", named(name)));
    return true;
  }

  /**
   * The tokens of its seats and entries go too, since each of them signs in.
   * @param {string} name
   */
  forget(name) {
    saveCode(name, "");
    for (const seat of savedSeats()) if (nameKey(seat.name) === nameKey(name)) saveSeat(seat, false);
    for (const entry of savedEntries()) if (nameKey(entry.player) === nameKey(name)) saveEntry(entry, false);
    this.seats = [];
    this.session.entry.letGo();
    this.session.naming.want("");
    this.session.walkAway();
  }

  /** @param {Message} message */
  hear({ kind, words, keys }) {
    const { session } = this;
    if (kind === "HOST" && words[0] === "unclaimed") {
      saveCode(session.name, "");
      setClaimed(session.name, false);
    } else if (kind === "GONE") {
      this.seats = this.seats.filter((line) => line.words[0] !== words[0]);
    } else if (kind === "SEAT" && session.seat.token && words[0] === session.seat.room) {
      saveSeat(session.seat, false); // the host may have made a new token
      session.remember({ ...session.seat, token: keys.token ?? "" });
    }
  }
}
