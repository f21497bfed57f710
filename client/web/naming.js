// The name that the visitor wants, which the connection can't always have.
import { standAside } from "./account.js";
import { askForCode } from "./codes.js";
import { isolated } from "./dom.js";
import { browserMemory, savedCode, savedSeats, tabMemory } from "./memory.js";
import { detailOf } from "./refusals.js";
import { t } from "./text.js";
import { oneWord } from "./wire.js";

const NUMBERS_TRIED = 9;

export class Naming {
  wanted = tabMemory.get("name") || browserMemory.get("name");
  /** What was typed last, if the server refused it. */
  refused = "";
  /** The room in which a seat that the visitor walked away from still has the wanted name. */
  heldIn = "";
  retaking = false;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  /** The name under which the visitor expects their next game. */
  get shown() {
    return this.refused || (this.heldIn ? this.wanted : this.session.name);
  }

  /** Why the connection does not have the wanted name. */
  get note() {
    const [wanted, actual] = [this.wanted, this.session.name].map(isolated);
    if (this.refused) return t("You can't have the name %s. Choose another.", isolated(this.refused));
    if (this.heldIn) return t("You are still playing as %s in %s. Return to that game, or choose another name for a second one.", wanted, isolated(this.heldIn));
    return this.wanted && wanted !== actual ? t("The name %s is in use, so you are %s for now.", wanted, actual) : "";
  }

  async findOwnSeat() {
    for (const seat of savedSeats().filter(({ name }) => name === this.wanted)) {
      const { room } = await this.session.peek(seat.room, seat.key);
      if (room?.turn && room.away.has(seat.name)) return seat.room;
    }
    return "";
  }

  /** Another tab may have the wanted name, and then a number is added. */
  async takeWanted() {
    const { link, account, entry } = this.session;
    if (entry.held.token) {
      this.heldIn = "";
      return; // its token has brought the name with which the visitor entered
    }
    const isTaken = async (/** @type {string} */ name) =>
      name !== this.session.name && (await link.ask(`NAME ${name}`)).closing.words[0] === "name-taken";
    const taken = Boolean(this.wanted) && !(await account.useSavedCode(this.wanted)) && (await isTaken(this.wanted));
    this.heldIn = taken ? await this.findOwnSeat() : "";
    for (let number = 2; taken && !this.heldIn && number <= NUMBERS_TRIED; number++)
      if (!(await isTaken(this.wanted + number))) return;
  }

  /** For when the game in the seat that had the name is over. */
  async retake() {
    if (this.retaking) return;
    this.retaking = true;
    await this.takeWanted();
    this.retaking = false;
    this.session.changed();
  }

  /** @param {string} name empty for none */
  want(name) {
    Object.assign(this, { wanted: name, heldIn: "", refused: "" });
    for (const memory of [tabMemory, browserMemory]) memory.set("name", name);
    this.session.changed();
  }

  /**
   * Asks for the code of a claimed name, unless the browser has it.
   * @param {string} name
   */
  async take(name) {
    const { session } = this;
    if (savedCode(name)) standAside(false);
    if (savedCode(name) && (await session.account.useSavedCode(name))) return true;
    const reply = await session.link.ask(`NAME ${name}`);
    if (reply.ok) return true;
    this.refused = name;
    if (detailOf(reply) === "name-claimed") return askForCode(session, name);
    session.explain(reply);
    return false;
  }

  /**
   * Shows a refusal.
   * @param {string} typed empty to stay as one is
   */
  async choose(typed) {
    const name = oneWord(typed);
    const keeps = !name || name === this.session.name || (name === this.wanted && this.heldIn !== "");
    const ok = keeps || (await this.take(name));
    this.refused = ok ? "" : name;
    if (ok && !keeps) {
      this.want(this.session.name);
      if (this.session.entry.held.player !== this.session.name) this.session.entry.letGo();
      tabMemory.set("walked", "");
      await this.session.account.returnToGame();
    }
    this.session.changed();
    return ok;
  }

  /** A game is filed under its players' names, so none starts under a name that the visitor has not seen. */
  async isReadyToPlay() {
    await this.session.link.ask("PING"); // a name that was typed just now has its answer by then
    if (this.refused) return this.choose(this.refused);
    const { shown } = this;
    await this.takeWanted();
    const isReady = [shown, this.wanted].includes(this.session.name);
    if (!isReady) this.session.remark(this.note);
    return isReady;
  }
}
