// Rooms, moves and results in sentences.
import { named } from "./claims.js";
import { isolated } from "./dom.js";
import { pointText } from "./notation.js";
import { colorOf, otherColor } from "./room.js";
import { t } from "./text.js";
import { listOf } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./room.js").Room} Room */

/** @param {string} word a value of a room option */
export function keyword(word) {
  /** @type {Record<string, string | undefined>} */
  const words = {
    freestyle: t("Freestyle"), standard: t("Standard"), renju: t("Renju"), caro: "Caro",
    free: t("Free"), pro: "Pro", longpro: "Long Pro", swap: t("Swap"), swap2: "Swap2",
    soosyrv8: t("Soosyrv-8"), taraguchi10: t("Taraguchi-10"),
    ask: t("Ask first"), off: t("Off"), refuse: t("Refused"), lose: t("Loses"),
    black: t("Black"), white: t("White"), random: t("Random"), both: t("Both sides"),
    yes: t("yes"), no: t("no"),
    swiss: t("Swiss"), roundrobin: t("round robin"), manual: t("Until I start it"),
  };
  return words[word] ?? word;
}

/** @param {Message["keys"]} options */
export function terms(options) {
  const { size = "", win = "", rule = "", opening = "free", time = "none", rated } = options;
  return [
    `${size}×${size}`,
    keyword(rule),
    win !== "5" && t("%d in a row", win),
    opening !== "free" && keyword(opening),
    time !== "none" && time,
    rated === "yes" && t("Rated"),
  ].filter(Boolean).join(" · ");
}

/** @param {Message["keys"]} options */
export function ruleInWords({ rule, win = "" }) {
  if (rule === "renju") return t("Black may not make a double three, a double four or six; × marks such points.");
  if (rule === "caro") return t("Exactly five wins, unless it is blocked at both ends.");
  return rule === "standard" ? t("Exactly %d in a row wins.", win) : t("%d or more in a row wins.", win);
}

/** @param {Message} room its line */
export function whoIsThere({ keys }) {
  const [first, second] = [keys.black, keys.white].flatMap((name) => name || []);
  const withAbsence = (/** @type {string} */ name) => named(name) + (listOf(keys.away).includes(name) ? t(" (away)") : "");
  if (second) return t("%s against %s", withAbsence(first), withAbsence(second));
  if (keys.away) return t("%s is away", named(first));
  return keys.for ? t("%s is waiting for %s", named(first), named(keys.for)) : t("%s is waiting", named(first));
}

/** @param {string} ban */
export const banInWords = (ban) =>
  ({ "overline": t("an overline"), "double-four": t("a double four"), "double-three": t("a double three") })[ban] ?? "";

/**
 * @param {string} result black, white or draw
 * @param {string} reason
 * @param {{black?: string, white?: string}} players
 * @param {string} [ban] which forbidden move lost
 */
export function verdict(result, reason, players, ban = "") {
  const winner = named(players[colorOf(result)] ?? "");
  const loser = named(players[otherColor(colorOf(result))] ?? "");
  /** @type {Record<string, string | undefined>} */
  const reasons = {
    aborted: t("The game was aborted, and does not count."),
    full: t("It is a draw: the board is full."),
    agreed: t("It is a draw by agreement."),
    passes: t("It is a draw: both players passed."),
    decided: result === "draw" ? t("It is a draw, by the host's decision.") : t("%s wins, by the host's decision.", winner),
    resign: t("%s wins: %s resigned.", winner, loser),
    time: t("%s wins: %s ran out of time.", winner, loser),
    abandoned: t("%s wins: %s did not come back.", winner, loser),
    forbidden: banInWords(ban) ? t("%s wins: %s made %s, which is forbidden.", winner, loser, banInWords(ban))
      : t("%s wins: %s made a forbidden move.", winner, loser),
  };
  return reasons[reason] ?? (result === "draw" ? t("It is a draw.") : t("%s wins.", winner));
}

/** @param {number} ms rounded down, with tenths when they count */
export function time(ms) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
  return `${minutes}:${two(seconds)}${ms < 10000 ? `.${Math.floor(ms / 100) % 10}` : ""}`;
}

/** @param {string | undefined} seconds Unix time */
export const dateInWords = (seconds) =>
  new Date(Number(seconds) * 1000).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {Room} room */
export function status(room) {
  const number = room.moves.length + 1;
  if (room.result) return verdict(room.result.words[0], room.result.words[1], room.players, room.result.keys.ban);
  if (!room.turn && room.options.tournament) return t("Your game has ended.");
  if (!room.turn) return room.options.for ? t("Waiting for %s, who is invited.", named(room.options.for)) : t("Waiting for an opponent.");
  const turn = room.isMyTurn && room.role !== "both" ? t("Move %d: your turn.", number) : t("Move %d: %s's turn.", number, named(room.actor));
  return room.hasJustPassed ? `${moveInWords(room.moves[number - 2])} ${turn}` : turn;
}

/**
 * How an opponent can come.
 * @param {Room} room
 */
export function waitingHint(room) {
  if (room.options.pairing) return t("You will play the next person who chooses “Play anyone”, or who joins from the lobby.");
  return room.isOpenToJoin ? t("Send a friend this link. Unless the room has a key, anyone in the lobby can join too.") : "";
}

/** @param {Room} room */
export function tally({ wins, draws }) {
  const [[first, firstWins] = ["", 0], [second, secondWins] = ["", 0]] = wins;
  if (firstWins + secondWins + draws === 0) return "";
  return t("So far %s won %d, %s won %d, drawn %d.", named(first), firstWins, named(second), secondWins, draws);
}

/**
 * A question mark says that it is provisional.
 * @param {Message} line RATED or RATING
 */
export const ratingText = ({ keys }) => `${keys.rating}${keys.provisional ? "?" : ""}`;

/** @param {Message} rated */
export function ratingChange(rated) {
  const change = Number(rated.keys.change);
  return t("%s's rating is now %s (%s).", named(rated.words[0]), ratingText(rated), change < 0 ? `−${-change}` : `+${change}`);
}

/** @param {Room} room */
export function absence(room) {
  if (room.graceDue) return t("%s is away, and has %s to come back.", named(room.actor), time(Math.max(room.graceDue - Date.now(), 0)));
  return [...room.away].map((name) => t("%s has lost the connection.", named(name))).join(" ");
}

/** @param {import("./room.js").Stone} move */
export const moveInWords = ({ color, point }) =>
  point === "pass" ? t("%s passes.", keyword(color)) : t("%s plays %s.", keyword(color), pointText(point));

/**
 * Empty if the message is not from the host.
 * @param {Message} message
 */
export function hostNews({ kind, words }) {
  if (kind === "NOTICE") return t("The host announces: %s", isolated(words.join(" ")));
  switch (kind === "HOST" && words[0]) {
    case "muted": return t("The host has muted you: you can play, but not chat or make offers.");
    case "unmuted": return t("The host lets you chat and make offers again.");
    case "aborted": return t("The host has aborted the game.");
    case "closed": return t("The host has closed the room.");
    case "unclaimed": return t("The host has freed your name, so its code no longer works.");
    case "interrupted": return t("The game is called off, since a tournament needs one of its players.");
    case "token": return t("The host has made a new token for your seat.");
    default: return "";
  }
}

/**
 * For the chat's list; empty if the message is no news. During a game against the computer, the
 * server sends a note only when it has to move for the engine.
 * @param {Message} message
 * @param {boolean} againstComputer
 */
export function news({ kind, words, keys }, againstComputer) {
  const name = named(words[0] ?? "");
  switch (kind) {
    case "JOINED": return words[1] === "watcher" ? t("%s is watching.", name) : t("%s joins.", name);
    case "LEFT": return t("%s has left.", name);
    case "AWAY": return t("%s has lost the connection.", name);
    case "BACK": return t("%s is back.", name);
    case "DECLINED": return t("%s says no.", named(words[1]));
    case "MOVED": return words[2] === "pass" ? t("%s passes.", keyword(words[1])) : "";
    case "UNDONE": return t("Taken back to move %d.", Number(words[0]) + 1);
    case "SWAPPED": return t("The colours are swapped: %s is Black, %s is White.", named(keys.black ?? ""), named(keys.white ?? ""));
    case "DECLARED": return t("Fifth moves to be proposed: %d.", words[0]);
    case "SKIPPED": return t("Some chat was left out, since it came too fast.");
    case "#": return againstComputer ? t("The engine has failed, so this move is a simple one.") : "";
    default: return "";
  }
}
