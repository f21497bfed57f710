// The seats that the visitor has left behind, and what is happening in them.
import { named } from "./claims.js";
import { element, isolated, KeptList, makeRow } from "./dom.js";
import { savedSeats, saveSeat } from "./memory.js";
import { t } from "./text.js";
import { listOf, parse } from "./wire.js";

/** @typedef {import("./memory.js").Seat} Seat */
/** @typedef {import("./wire.js").Message} Message */

const PEEK_EVERY_MS = 3000;

/**
 * All that signing in tells of a private room whose key this browser does not know.
 * @param {Seat} seat
 * @param {Message[]} told the SEAT lines
 */
function unlistedRoom({ room, name, token }, told) {
  const line = told.find(({ keys }) => keys.token === token);
  return line && parse(`ROOM ${room} state=${line.keys.state} time=none black=${name} away=${name}`);
}

/**
 * @param {Seat} seat
 * @param {Message} room its line
 */
function stateInWords(seat, { keys }) {
  if (!listOf(keys.away).includes(seat.name)) return t("This seat is open in another tab.");
  if (keys.state === "playing") return keys.time === "none" ? t("Your game is running.") : t("Your game is running, and so is the clock.");
  return keys.state === "over" || seat.game ? t("Your game has ended.") : t("Your room is waiting. If someone joins, the game starts without you.");
}

export class Seats {
  list = new KeptList(element("seats"));
  /** @type {Map<string, Message | null>} the lines of private rooms, which the lobby is not told about */
  peeked = new Map();
  /** For the tab's title. */
  title = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    setInterval(() => this.peeked.forEach((_, token) => this.peek(savedSeats().find((seat) => seat.token === token))), PEEK_EVERY_MS);
  }

  /** @param {Seat | undefined} seat */
  async peek(seat) {
    const { session } = this;
    if (!seat || !session.online || session.screen !== "lobby") return;
    this.peeked.set(seat.token, this.peeked.get(seat.token) ?? null);
    const { room, reply } = await session.peek(seat.room, seat.key);
    if (["no-room", "bad-key"].includes(reply.closing.words[0])) saveSeat(seat, false);
    this.peeked.set(seat.token, room?.line ?? null);
    session.changed();
  }

  show() {
    const { session } = this;
    const held = savedSeats().flatMap((seat) => {
      if (seat.key && !this.peeked.has(seat.token)) this.peek(seat);
      const room = seat.key ? this.peeked.get(seat.token)
        : session.listing.rooms.get(seat.room) ?? unlistedRoom(seat, session.account.seats);
      if (!room || ![room.keys.black, room.keys.white].includes(seat.name)) return [];
      const urgent = room.keys.state === "playing" && listOf(room.keys.away).includes(seat.name);
      return [{ seat, urgent, state: stateInWords(seat, room) }];
    });
    if (session.online && held.some(({ seat, urgent }) => seat.room === session.naming.heldIn && !urgent) && !held.some(({ urgent }) => urgent))
      session.naming.retake();
    this.title = held.find(({ urgent }) => urgent)?.state ?? "";
    this.list.show(held.map(({ seat, urgent, state }) => [`${seat.token} ${state}`, () => {
      const label = t("Return to %s as %s", isolated(seat.room), named(seat.name));
      const row = makeRow(state, "", [{ label, primary: urgent, run: () => session.returnTo(seat) }]);
      row.classList.toggle("warning", urgent);
      return row;
    }]));
  }
}
