// The page's picture of the lobby, built from the server's lines alone.
import { headingOf } from "./tournament-table.js";
import { listOf } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {"waiting" | "live" | "finished" | "deserted"} Activity */

/**
 * @param {Message} room its line
 * @returns {Activity}
 */
export function activityOf({ keys }) {
  const people = [keys.black, keys.white].filter(Boolean).length - (keys.bot ? 1 : 0);
  if (keys.state === "over") return "finished";
  if (listOf(keys.away).length >= people) return "deserted";
  return keys.state === "waiting" ? "waiting" : "live";
}

/**
 * @param {Message} room its line
 * @param {string} name
 */
export const hasSeatFor = ({ keys }, name) =>
  keys.state === "waiting" && !keys.tournament && (!keys.for || keys.for.toLowerCase() === name.toLowerCase());

export class Listing {
  /** @type {Map<string, Message>} the line of each open room, by its name */
  rooms = new Map();
  /** @type {Set<string>} the people who have a name and are in no room */
  people = new Set();
  /** @type {Map<string, import("./tournament-table.js").Heading>} those that were not over when the lobby was entered, and later ones */
  tournaments = new Map();
  changes = 0;

  /** @param {Message} message */
  apply(message) {
    const [name] = message.words;
    if (message.kind === "LISTED" && message.keys.private) return; // the host's console has asked for it
    if (["LISTED", "GONE", "PRESENT", "ABSENT"].includes(message.kind)) this.changes++;
    if (message.kind === "LISTED") this.rooms.set(name, message);
    if (message.kind === "PROGRESS") this.tournaments.set(name, headingOf(message));
    // One that ends before its first round is not kept.
    if (message.kind === "PROGRESS" && message.keys.state === "over" && message.keys.round === "0") this.tournaments.delete(name);
    if (message.kind === "GONE") this.rooms.delete(name);
    if (message.kind === "PRESENT") this.people.add(name);
    if (message.kind === "ABSENT") this.people.delete(name);
  }
}
