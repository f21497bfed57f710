// The page's picture of a room, built from the server's lines alone. It judges nothing.
import { listOf } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {"black" | "white"} Color */
/** @typedef {{point: string, color: Color}} Stone the point may be "pass" */

/** @type {Color[]} */
export const COLORS = ["black", "white"];

/**
 * @param {string | undefined} word
 * @returns {Color}
 */
export const colorOf = (word) => (word === "white" ? "white" : "black");
/** @param {Color} color */
export const otherColor = (color) => (color === "black" ? "white" : "black");

/**
 * @param {Message["keys"]} options
 * @param {Stone[]} moves
 * @returns {Stone[]}
 */
export const stonesAfter = (options, moves) => [
  ...COLORS.flatMap((color) => listOf(options[`${color}_stones`]).map((point) => ({ point, color }))),
  ...moves.filter((move) => move.point !== "pass"),
];

/**
 * The side to move after so many moves.
 * @param {Message["keys"]} options
 * @param {number} moves
 */
export const colorAt = (options, moves) => (moves % 2 ? otherColor(colorOf(options.first)) : colorOf(options.first));

/**
 * Those of a finished game.
 * @param {Message} game
 * @param {Message} moves
 * @returns {Stone[]}
 */
export function movesOf(game, moves) {
  return listOf(moves.words[0]).map((point, index) => ({ point, color: colorAt(game.keys, index) }));
}

export class Room {
  name = "";
  state = "waiting";
  /** @type {Message["keys"]} */
  options = {};
  /** @type {Message | null} the latest ROOM */
  line = null;
  me = "";
  /** "black", "white" or "both" as the seat was taken; empty for a watcher */
  role = "";
  /** They stay after a player leaves, for the result's sake. */
  players = { black: "", white: "" };
  seated = new Set();
  away = new Set();
  /** @type {Map<string, number>} */
  wins = new Map();
  draws = 0;
  watchers = 0;
  game = 0;
  /** @type {Stone[]} */
  moves = [];
  /** @type {Message | null} while a game runs */
  turn = null;
  /** @type {Message | null} */
  result = null;
  /** @type {Message | null} */
  offer = null;
  /** @type {Message[]} the RATED lines of the game that has just ended */
  ratings = [];
  /** @type {Message[]} what had been said when the visitor came */
  earlierChat = [];
  isClosedByHost = false;
  clocksReadAt = 0;
  /** When the away player to act loses, or 0. */
  graceDue = 0;

  get actor() {
    return this.turn?.words[0] ?? "";
  }

  get isMyTurn() {
    return this.turn !== null && this.isMe(this.actor);
  }

  /** What an opening rule allows now; empty in free play. */
  get can() {
    return listOf(this.turn?.keys.can);
  }

  get stones() {
    return stonesAfter(this.options, this.moves);
  }

  /** Differs whenever a move would mean something else: after an undo and another move, too. */
  get position() {
    return [this.game, this.state, this.players.black, ...this.moves.map(({ point }) => point)].join(" ");
  }

  get hasJustPassed() {
    return this.moves[this.moves.length - 1]?.point === "pass";
  }

  /** Whether the visitor has a seat in a game that is running. */
  get isPlaying() {
    return this.role !== "" && this.turn !== null;
  }

  /** Whether it has a free seat that is kept for nobody. */
  get isOpenToJoin() {
    return this.state === "waiting" && !this.options.for && !this.options.tournament;
  }

  /** @param {string} name */
  isMe(name) {
    return this.role === "both" || (this.role !== "" && name === this.me);
  }

  /**
   * A running clock shows a round trip less, so that it promises no time that is not there.
   * @param {Color} color
   * @param {number} lagMs
   */
  clockMs(color, lagMs) {
    const read = (this.turn ?? this.result)?.keys[`${color}_ms`];
    const used = this.actor === this.players[color] ? Date.now() - this.clocksReadAt + lagMs : 0;
    return read === undefined ? null : Math.max(Number(read) - used, 0);
  }

  /** @param {Message} message */
  apply(message) {
    if (Object.hasOwn(effects, message.kind)) effects[message.kind](this, message);
  }

  /** @param {Message["keys"]} keys */
  takeSeats(keys) {
    this.players = { black: keys.black ?? "", white: keys.white ?? "" };
    this.seated = new Set(Object.values(this.players).filter(Boolean));
  }

  clearGame() {
    this.moves = [];
    this.ratings = [];
    this.turn = this.result = this.offer = null;
  }
}

/** @param {number} ms 0 for never */
const dueIn = (ms) => (ms > 0 ? Date.now() + ms : 0);

/** @type {Record<string, (room: Room, message: Message) => void>} */
const effects = {
  ROOM(room, line) {
    const { words, keys } = line;
    Object.assign(room, { line, name: words[0], state: keys.state, options: keys, watchers: Number(keys.watchers ?? 0) });
    room.takeSeats(keys);
    room.away = new Set(listOf(keys.away));
    if (keys.state === "waiting") room.clearGame();
  },
  OK(room, { words, keys }) {
    if (words[0] !== "JOIN" && words[0] !== "RESUME") return;
    room.role = keys.color ?? "";
    room.me = keys.name ?? room.me;
  },
  JOINED(room, { words: [name, role] }) {
    if (role === "watcher") room.watchers++;
    else room.players[colorOf(role)] = name;
    if (role !== "watcher") room.seated.add(name);
  },
  LEFT(room, { words: [name], keys }) {
    if (keys.role === "watcher" || !room.seated.delete(name)) {
      room.watchers--;
      return;
    }
    room.away.delete(name);
    room.wins.clear();
    room.draws = 0;
    room.state = "waiting";
    room.turn = null;
  },
  AWAY(room, { words: [name], keys }) {
    room.away.add(name);
    if (name === room.actor) room.graceDue = dueIn(Number(keys.grace) * 1000);
  },
  BACK(room, { words: [name] }) {
    room.away.delete(name);
    if (name === room.actor) room.graceDue = 0;
  },
  START(room, { words, keys }) {
    room.takeSeats(keys);
    room.clearGame();
    room.state = "playing";
    room.options = { ...room.options, for: "", pairing: "" }; // they said how this pair was to meet
    room.game = Number(words[0]);
  },
  SWAPPED(room, { keys }) {
    room.takeSeats(keys);
  },
  TURN(room, message) {
    room.turn = message;
    room.clocksReadAt = Date.now();
    room.graceDue = dueIn(Number(message.keys.grace_ms ?? 0));
  },
  MOVED(room, { words: [, color, point] }) {
    room.moves.push({ point, color: colorOf(color) });
  },
  UNDONE(room, { words }) {
    room.moves.length = Number(words[0]);
    if (room.offer?.words[0] === "undo") room.offer = null; // an accepted offer gets no LAPSED
  },
  OFFER(room, message) {
    room.offer = message;
  },
  DECLINED(room) {
    room.offer = null;
  },
  LAPSED(room) {
    room.offer = null;
  },
  EARLIER(room, message) {
    room.earlierChat.push(message);
  },
  OVER(room, message) {
    Object.assign(room, { state: "over", turn: null, offer: null, result: message, graceDue: 0 });
  },
  RATED(room, message) {
    room.ratings.push(message);
  },
  SCORE(room, { words, keys }) {
    room.draws = Number(keys.draws);
    room.wins = new Map([0, 2].map((at) => [words[at], Number(words[at + 1])]));
  },
};
