// What the browser keeps. A browser may refuse to, and the page must work all the same.
import { nameKey } from "./wire.js";

class Memory {
  /** @param {() => Storage} storage */
  constructor(storage) {
    this.storage = storage;
    /** @type {Map<string, string>} what could not be stored */
    this.unsaved = new Map();
  }

  /** @param {string} key */
  get(key) {
    try {
      return this.unsaved.get(key) ?? this.storage().getItem(`gomoku.${key}`) ?? "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} key
   * @param {string} value empty to forget it
   */
  set(key, value) {
    try {
      if (value) this.storage().setItem(`gomoku.${key}`, value);
      else this.storage().removeItem(`gomoku.${key}`);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  }
}

/** Outlives a reload. */
export const tabMemory = new Memory(() => sessionStorage);
/** Outlives the tab, and is shared with the others. */
export const browserMemory = new Memory(() => localStorage);

/** @typedef {{room: string, key: string, token: string, name: string, game: number}} Seat `game` is its latest, or 0 */

const SEATS_KEPT = 8;
const KEYS_KEPT = 8;

/**
 * None of its words can hold a space.
 * @param {Seat} seat
 */
export const seatText = (seat) => [seat.room, seat.key, seat.token, seat.name, seat.game].join(" ");

/**
 * @param {string} text
 * @returns {Seat}
 */
export function readSeat(text) {
  const [room = "", key = "", token = "", name = "", game = 0] = text.split(" ");
  return { room, key, token, name, game: Number(game) };
}

/** The seats of every tab, closed ones too, the newest first. */
export const savedSeats = () => browserMemory.get("seats").split("\n").map(readSeat).filter((seat) => seat.token);

/**
 * @param {Seat} seat
 * @param {boolean} kept
 */
export function saveSeat(seat, kept) {
  const others = savedSeats().filter((other) => other.token !== seat.token);
  browserMemory.set("seats", (kept ? [seat, ...others] : others).slice(0, SEATS_KEPT).map(seatText).join("\n"));
}

/** @typedef {{tournament: string, token: string, player: string, state: string}} SavedEntry `state` is as in ENTERED */

/** @param {SavedEntry} entry */
export const entryText = (entry) => [entry.tournament, entry.token, entry.player, entry.state].join(" ");

/**
 * @param {string} text
 * @returns {SavedEntry}
 */
export function readEntry(text) {
  const [tournament = "", token = "", player = "", state = ""] = text.split(" ");
  return { tournament, token, player, state };
}

/** The tournament entries of every tab, closed ones too, the newest first. */
export const savedEntries = () => browserMemory.get("entries").split("\n").map(readEntry).filter((entry) => entry.token);

/**
 * @param {SavedEntry} entry
 * @param {boolean} kept
 */
export function saveEntry(entry, kept) {
  const others = savedEntries().filter(({ tournament, player }) => tournament !== entry.tournament || player !== entry.player);
  browserMemory.set("entries", (kept ? [entry, ...others] : others).slice(0, SEATS_KEPT).map(entryText).join("\n"));
}

/** The keys of the private rooms in which the visitor has seen a game, the newest first. */
export const savedKeys = () => browserMemory.get("keys").split(" ").filter(Boolean);

/**
 * @param {string} key
 * @param {boolean} kept
 */
export function saveKey(key, kept) {
  const others = savedKeys().filter((other) => other !== key);
  browserMemory.set("keys", (kept ? [key, ...others] : others).slice(0, KEYS_KEPT).join(" "));
}

/** @returns {Map<string, string>} the code of each claimed name, by its nameKey */
const savedCodes = () => new Map(browserMemory.get("codes").split("\n").filter(Boolean).map((line) => {
  const [name, code] = line.split(" ");
  return [name, code];
}));

/** @param {string} name */
export const savedCode = (name) => savedCodes().get(nameKey(name)) ?? "";

/**
 * @param {string} name
 * @param {string} code empty to forget it
 */
export function saveCode(name, code) {
  const codes = [...savedCodes().set(nameKey(name), code)].filter(([, each]) => each);
  browserMemory.set("codes", codes.map((pair) => pair.join(" ")).join("\n"));
}
