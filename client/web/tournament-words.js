// Tournaments in sentences. Most are those of client/text/tournament.c, and so are translated once.
import { named } from "./claims.js";
import { isolated } from "./dom.js";
import { keyword } from "./narrate.js";
import { allTerms } from "./options.js";
import { t } from "./text.js";
import { listOf } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./tournament-table.js").Heading} Heading */

/** @param {number} ms rounded up, so that it shows 0:00 only when the time is over */
export function countdown(ms) {
  const seconds = Math.max(Math.ceil(ms / 1000), 0);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string | undefined} count */
const playersInWords = (count = "0") => (count === "1" ? t("%d player", count) : t("%d players", count));
/** @param {string | undefined} points */
export const pointsInWords = (points = "0") => (points === "1" ? t("%s point", points) : t("%s points", points));
/** @param {string | undefined} list */
const namesInWords = (list) => listOf(list).map(named).join(", ");
/** @param {string} name */
export const titleOf = (name) => t("Tournament %s", isolated(name));

/** @param {Message} place */
export const attendanceOf = ({ keys }) => (keys.state === "absent" ? t("absent") : keys.state === "withdrawn" ? t("withdrawn") : "");

/** @param {Message} heading */
export function termsOf({ keys }) {
  const terms = `${keyword(keys.system ?? "")} · ${allTerms({ ...keys, undo: keys.undo === "off" ? undefined : keys.undo })}`;
  return keys.games === "2" ? t("%s, two games a pair", terms) : terms;
}

/** @param {Message} heading */
export function stageOf({ keys }) {
  if (keys.state === "open") return t("open for entries");
  if (keys.state === "running") return t("round %d of %d", Math.max(Number(keys.round), 1), Number(keys.rounds));
  return keys.winner ? t("won by %s", namesInWords(keys.winner)) : t("over");
}

/** @param {Message} heading */
export const summaryOf = (heading) => [stageOf(heading), playersInWords(heading.keys.players), termsOf(heading)].join(" · ");

/** @param {Message} message FINISHED, or the heading of a tournament that is over */
export function endOf({ words: [name], keys: { early = "", winner } }) {
  const reason = {
    host: t("the host has ended it"),
    unpairable: t("another round would repeat a pair or a bye"),
    deserted: t("fewer than two players are left"),
  }[early];
  const end = reason ? t("The tournament %s is over early: %s.", isolated(name), reason) : t("The tournament %s is over.", isolated(name));
  if (!winner) return end;
  return winner.includes(",") ? t("%s First place is shared: %s.", end, namesInWords(winner)) : t("%s The winner is %s.", end, named(winner));
}

/** @param {Heading} heading */
export function statusOf(heading) {
  const { state, players, pause } = heading.keys;
  const [round, rounds, playing] = ["round", "rounds", "playing"].map((key) => Number(heading.keys[key]));
  if (state === "over") return endOf(heading);
  if (state === "open") return t("It is open for entries (%s so far), and starts when the host says so.", playersInWords(players));
  if (playing === 1) return t("Round %d of %d: %d game is not over yet.", round, rounds, playing);
  if (playing > 1) return t("Round %d of %d: %d games are not over yet.", round, rounds, playing);
  const next = Math.min(round + 1, rounds);
  if (heading.nextAt > Date.now()) return t("Round %d of %d starts in %s.", next, rounds, countdown(heading.nextAt - Date.now()));
  return pause === "manual" ? t("Round %d of %d starts when the host says so.", next, rounds)
    : t("Round %d of %d starts as soon as it has its players.", next, rounds);
}

/** @param {Message} result */
export function pairOf({ keys: { black = "", white = "", leg } }) {
  const pair = t("%s against %s", named(black), named(white));
  return leg ? t("%s, game %d", pair, leg) : pair;
}

/** @param {Message} result */
export function outcomeOf({ keys }) {
  if (!keys.result) return keys.game ? t("playing") : t("not begun");
  const outcome = keys.result === "draw" ? t("a drawn game")
    : ["black", "white"].includes(keys.result) ? t("%s won", named(keys[keys.result] ?? "")) : t("nobody scored");
  return keys.by === "forfeit" ? t("%s, by forfeit", outcome) : keys.by ? t("%s, by ruling", outcome) : outcome;
}

/**
 * @param {string} name of the tournament
 * @param {string | undefined} state
 */
export function attendanceInWords(name, state) {
  if (state === "in") return t("You are in the tournament %s.", isolated(name));
  return state === "absent" ? t("You have missed a game, so %s pairs you no more until you return.", isolated(name))
    : t("You are withdrawn from %s.", isolated(name));
}

/** @param {Message} message CALLED, AWARDED or PAIRED */
function roundNews({ kind, keys }) {
  const opponent = named(keys.opponent ?? "");
  const wait = countdown(Number(keys.wait_ms));
  if (kind === "CALLED") return keys.busy ? t("end this game within %s, or it is called off.", wait) : t("waiting for %s, for at most %s.", opponent, wait);
  if (keys.by === "ruling") return t("the host gives you %s for your game against %s.", pointsInWords(keys.points), opponent);
  if (kind === "AWARDED") return Number(keys.points) > 0 ? t("you win against %s by forfeit.", opponent) : t("you lose against %s by forfeit.", opponent);
  if (!keys.opponent) return keys.system === "roundrobin" ? t("it is your turn to rest.") : t("you have a bye, which counts as a win.");
  return keys.color === "black" ? t("you play %s, and you open.", opponent) : t("you play %s, who opens.", opponent);
}

/**
 * Empty if the message is no news of the visitor's tournament.
 * @param {Message} message with the keys that Entry adds: system, and busy while another game is played
 */
export function tournamentNews(message) {
  const { kind, words, keys } = message;
  if (kind === "ENTERED") return attendanceInWords(words[0], keys.state);
  if (kind === "FINISHED") return endOf(message);
  return ["CALLED", "AWARDED", "PAIRED"].includes(kind) ? t("Round %d of %s: %s", keys.round ?? "", isolated(words[0]), roundNews(message)) : "";
}
