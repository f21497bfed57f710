// The visitor's place in a tournament: entering, withdrawing, its token and its news.
import { prepareBell, ring } from "./bell.js";
import { named } from "./claims.js";
import { isolated, notify } from "./dom.js";
import { entryText, readEntry, readSeat, savedEntries, saveEntry, tabMemory } from "./memory.js";
import { t } from "./text.js";
import { tableIn } from "./tournament-table.js";
import { tournamentNews } from "./tournament-words.js";
import { nameKey } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./memory.js").SavedEntry} SavedEntry */

export const ENTRY_EVENTS = ["ENTERED", "CALLED", "PAIRED", "AWARDED", "FINISHED"];

export class Entry {
  /** It has no token while the visitor is in no tournament. */
  held = readEntry(tabMemory.get("entry"));
  /** @type {{message: Message, due: number} | null} while the visitor's game waits for one of its players */
  call = null;
  /** @type {Message | null} the PAIRED whose room is about to be described */
  pairing = null;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    for (const kind of ["click", "keydown"]) addEventListener(kind, () => this.held.token && prepareBell());
  }

  get isIn() {
    return this.held.state === "in";
  }

  /** Its token stands for any seat that its player has. */
  get seat() {
    return { ...readSeat(""), token: this.held.token, name: this.held.player };
  }

  /** With the time that is left now; empty if the visitor is not called. */
  get callInWords() {
    if (!this.call) return "";
    const { message, due } = this.call;
    return tournamentNews(this.explained({ ...message, keys: { ...message.keys, wait_ms: String(due - Date.now()) } }));
  }

  /** For the tab's title. */
  get title() {
    const { room } = this.session;
    if (room?.isPlaying && room.options.tournament && room.moves.length < 2) return t("Your game has begun");
    return this.call ? t("Your game is due") : "";
  }

  /** @param {SavedEntry} entry */
  hold(entry) {
    this.held = entry;
    tabMemory.set("entry", entry.token ? entryText(entry) : "");
    if (entry.token) saveEntry(entry, true);
    if (entry.state !== "in") this.call = null;
    this.session.changed();
  }

  /** The browser still has it, so the lobby offers the way back. */
  letGo() {
    this.hold(readEntry(""));
  }

  forget() {
    saveEntry(this.held, false);
    this.letGo();
  }

  /**
   * An answer to RESUME or to a sign-in says whether that name is in a tournament.
   * @param {import("./link.js").Reply} reply
   * @param {string} player
   */
  adopt({ lines }, player) {
    const line = lines.filter(({ kind }) => kind === "ENTERED").pop();
    if (line) this.hold({ tournament: line.words[0], token: line.keys.token ?? "", player, state: line.keys.state ?? "" });
    else if (nameKey(player) === nameKey(this.held.player)) this.lose();
    else this.letGo();
  }

  /** The server has dropped it while the visitor was away, most likely because the tournament has ended. */
  async lose() {
    const { tournament, state } = this.held;
    this.forget();
    if (!tournament || state === "withdrawn") return;
    const heading = tableIn(await this.session.link.ask(`TABLE ${tournament} round=1`))?.heading;
    if (heading?.keys.state === "over") this.session.tell({ ...heading, kind: "FINISHED" });
    else notify(t("The server no longer has your entry in %s.", isolated(tournament)));
    this.session.changed();
  }

  /**
   * @param {string} tournament
   * @returns {Promise<boolean>} whether the visitor is in it now
   */
  async enter(tournament) {
    const { session } = this;
    prepareBell();
    if (!(await session.naming.isReadyToPlay())) return false;
    const { ok, closing } = await session.ask(`ENTER ${tournament}`);
    if (ok) this.hold({ tournament: closing.words[1], token: closing.keys.token ?? "", player: session.name, state: "in" });
    return ok;
  }

  async withdraw() {
    if ((await this.session.ask("WITHDRAW")).ok) this.noteState("withdrawn", this.held.token);
  }

  /**
   * Whoever withdraws before the start has no entry any more.
   * @param {string} state
   * @param {string} token
   */
  noteState(state, token) {
    const isOpen = this.session.listing.tournaments.get(this.held.tournament)?.keys.state === "open";
    if (state === "withdrawn" && isOpen) this.forget();
    else this.hold({ ...this.held, state, token });
  }

  /**
   * What the visitor can do about a tournament that is not over.
   * @param {string} tournament
   * @param {() => unknown} enter
   * @returns {import("./dom.js").Choice}
   */
  choice(tournament, enter) {
    const { session, held } = this;
    if (held.tournament === tournament && this.isIn) return { label: t("Withdraw"), run: () => this.withdraw() };
    if (held.tournament === tournament) return { label: t("Return to the tournament"), primary: true, run: enter };
    const left = held.token ? undefined : savedEntries().find((entry) => entry.tournament === tournament);
    if (!left) return { label: t("Enter the tournament"), primary: true, run: enter };
    const run = () => {
      this.hold(left);
      session.naming.want(left.player);
      return session.returnTo(this.seat);
    };
    return { label: t("Return as %s", named(left.player)), primary: true, run };
  }

  /**
   * Adds what its sentence depends on.
   * @param {Message} message
   * @returns {Message}
   */
  explained(message) {
    const { listing, room } = this.session;
    const system = listing.tournaments.get(message.words[0])?.keys.system;
    return { ...message, keys: { ...message.keys, system, busy: room?.isPlaying ? "yes" : "" } };
  }

  /** @param {Message} message one of ENTRY_EVENTS */
  hear(message) {
    const { kind, words, keys } = message;
    const { held, session } = this;
    if (kind === "ENTERED") {
      if (words[0] !== held.tournament) return; // it is part of an answer, which adopt() gets
      this.noteState(keys.state ?? "", keys.token ?? "");
      if (keys.state === held.state) return;
    } else {
      this.call = kind === "CALLED" ? { message, due: Date.now() + Number(keys.wait_ms) } : null;
    }
    if (kind === "FINISHED" && words[0] === held.tournament) this.forget();
    if (keys.room) this.pairing = message;
    else session.tell(this.explained(message));
    if (keys.room || (kind === "CALLED" && session.room?.isPlaying)) ring();
  }
}
