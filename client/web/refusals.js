// A sentence for each detail of protocol/details.h; {key} stands for an argument. Most are those of
// client/text/refusal.c, and so are translated once. The others name the page's own fields.
import { isolated } from "./dom.js";
import { banInWords, keyword } from "./narrate.js";
import { pointText } from "./notation.js";
import { optionLabel, valueText } from "./options.js";
import { N_, t } from "./text.js";
import { listOf } from "./wire.js";

/** For a command that the page does not send, unless it is older or newer than the server. */
const MISUNDERSTOOD = N_("the server did not understand the page: reload it");
/** The page puts what was typed into a command, where an = makes it an option. */
const STRAY_EQUALS = N_("a name can't hold '=', ',' or '#'");
const BAD_POINT = N_("a point is a column and a row, such as h8 or 8 8");

/** @type {Record<string, string | undefined>} */
const SENTENCES = {
  "line-too-long": N_("that line is too long: the limit is {max} bytes"),
  "not-utf8": MISUNDERSTOOD,
  "control-character": N_("that text holds a control character: type it again"),
  "empty-text": N_("that text holds only control characters: type it again"),
  "unknown-command": MISUNDERSTOOD,
  "move-not-alone": BAD_POINT,
  "password-needed": N_("this server has a password: ask its host"),
  "wrong-password": N_("that is not the password: ask the server's host"),
  "usage": N_("that is not valid: check what you typed"),
  "bad-name": N_("a name has 1 to {max} characters, with no space, '=', ',' or '#'"),
  "bad-point": BAD_POINT,
  "bad-move-number": BAD_POINT,
  "bad-declaration": N_("declare a number from 1 to {max}"),
  "bad-proposal": BAD_POINT,
  "no-topic": MISUNDERSTOOD,
  "page-limit": MISUNDERSTOOD,
  "option-syntax": MISUNDERSTOOD,
  "unknown-option": STRAY_EQUALS,
  "option-twice": STRAY_EQUALS,
  "option-empty": STRAY_EQUALS,
  "option-value": N_("\"{option}\" takes {values}, not '{value}'"),
  "option-fixed": N_("a rematch can't change \"{option}\": leave, and make another room"),
  "bad-time": N_("a clock is minutes+seconds, such as 5+3, with over 0 and up to {max} minutes"),
  "key-syntax": N_("a key is one word of at most {max} bytes"),
  "partner-needs-both": N_("a second player on this device needs Both sides as your colour"),
  "bot-with-both": N_("you play both sides, so there is no seat for the computer"),
  "win-too-long": N_("{win} in a row can't fit a {size}x{size} board: choose a shorter row or a larger board"),
  "rule-needs-five": N_("the {rule} rule needs five in a row, on a board of 5x5 or more"),
  "foul-needs-renju": N_("only renju has forbidden moves: choose Renju, or set Forbidden move to Refused"),
  "opening-needs-size": N_("the {opening} opening needs a board of {size}x{size} or more"),
  "opening-needs-centre": N_("the {opening} opening starts on the centre point, so it needs an odd size"),
  "opening-needs-five": N_("the {opening} opening needs five or more in a row"),
  "opening-with-setup": N_("the {opening} opening starts with Black on an empty board: leave the set-up out"),
  "stone-twice": N_("the set-up stones name {point} twice"),
  "stone-off-board": N_("the set-up stone {point} is off a {size}x{size} board"),
  "stones-win": N_("the set-up stones already win for {color}, through {point}: remove one"),
  "stones-fill-board": N_("the set-up stones fill the board: leave a point to play"),
  "no-seat-to-keep": N_("both seats would be taken, so nobody can be invited"),
  "inviting-yourself": N_("you can't invite yourself"),
  "in-room": N_("you are in the room {room}: leave it first"),
  "not-in-room": N_("you are in no room"),
  "room-closed": N_("the room has closed"),
  "name-taken": N_("the name {name} is taken: choose another"),
  "partner-taken": N_("someone here is called {name}: choose another name for the second player"),
  "room-exists": N_("there is a room {room} already: choose another name, or leave it out"),
  "no-player": N_("nobody called {name} is connected"),
  "no-room": N_("there is no room {room}"),
  "no-game": N_("no finished game has the number {game}"),
  "key-needed": N_("the room {room} is private: it needs its key"),
  "wrong-key": N_("that is not the key of {room}: ask its players"),
  "private-game": N_("that game was private: it needs its room's key"),
  "no-seat": N_("the server no longer has your seat"),
  "room-full": N_("both seats in {room} are taken: watch it, or choose another room"),
  "seat-away": N_("both seats in {room} are taken, though a player is away: watch it, or choose another room"),
  "seat-kept": N_("the free seat in {room} is kept for {name}: watch it, or choose another room"),
  "option-differs": N_("in that room \"{option}\" is {value}: leave your choice out, or choose another room"),
  "room-is-open": N_("the room {room} is open to all: leave the key out, or choose another room"),
  "color-taken": N_("{color} is taken in {room}: take the free colour"),
  "watching": N_("you are only watching"),
  "not-started": N_("no game is running: wait for a second player"),
  "no-opponent": N_("the other seat is empty: wait for a second player"),
  "game-over": N_("the game is over"),
  "stale": N_("the position has changed, and move {next} is next: look again"),
  "not-your-turn": N_("it is {name}'s turn: wait for their move"),
  "off-board": N_("that point is off the board, which runs from {first} to {last}"),
  "occupied": N_("{point} already holds a stone"),
  "forbidden": N_("Black may not play {point}, which makes {ban}: {lines}"),
  "no-offer": N_("your opponent has no offer open"),
  "no-such-offer": N_("your opponent has not asked for {offer}, or no longer does"),
  "other-terms": N_("{name} offers other rules: accept or decline those"),
  "no-opening": N_("no opening rule is in force: place a stone"),
  "opening-step": N_("the opening rule does not allow that now"),
  "play-centre": N_("this stone must go on the centre point, {point}"),
  "play-inside": N_("this stone must go inside the central {size}x{size}"),
  "play-outside": N_("this stone must go outside the central {size}x{size}"),
  "not-proposed": N_("pick Black's fifth move from {choices}"),
  "proposal-count": N_("the number of fifth moves to propose is {count}"),
  "point-twice": N_("a point is listed twice: change one"),
  "symmetric": N_("{point} and {other} are the same move by symmetry: change one"),
  "no-passing": N_("only renju allows a pass: place a stone"),
  "early-pass": N_("no pass in the first three moves, or in an opening"),
  "no-engine": N_("this server has no computer player: its host must install pbrain-gomoku"),
  "undo-off": N_("this room does not allow undo"),
  "nothing-to-undo": N_("you have no move to take back"),
  "own-offer-open": N_("you have asked for {offer}: wait for the answer"),
  "offer-open": N_("{name} asks for {offer}: accept or decline that first"),
  "game-running": N_("the game is still running: finish it first"),
  "too-late-to-abort": N_("two moves have been played, so it is too late to abort: offer a draw, or resign"),
  "review-in-game": N_("finish your game against a person first"),
  "no-memory": N_("the server is out of memory: try again later"),
  "archive-unreadable": N_("the server can't read its games: tell its host"),
  "address-limit": N_("your address holds its limit of {max} connections and seats: return to one of your games, or wait"),
  "room-limit": N_("the server has its limit of {max} rooms: join one that exists"),
  "watcher-limit": N_("{room} has its limit of {max} watchers: try again later"),
  "action-limit": N_("this game has reached its limit of {max} moves and undos: play on"),
  "not-admin": N_("only the host may do that"),
  "wrong-admin-key": N_("that is not the admin key"),
  "wrong-code": N_("that is not the code of {name}: if it is lost, the host can free the name"),
  "not-claimed": N_("nobody has claimed {name} here, so it needs no code"),
  "unknown-power": N_("the host has no command '{word}'"),
  "power-is-local": N_("run gomoku admin {word} on the server's machine"),
  "on-yourself": N_("you can't do that to yourself"),
  "no-house-rule": N_("\"{option}\" can't be a house rule: each player chooses it"),
  "rated-board": N_("a rated game is five in a row on a board of {size}x{size} or more"),
  "rated-setup": N_("a rated game starts on an empty board: leave the set-up stones out"),
  "rated-undo": N_("a rated game allows no undo"),
  "rated-alone": N_("a game against the computer, or with both sides played from one place, can't be rated"),
  "name-claimed": N_("the name {name} is claimed: choose another, or sign in with its code"),
  "no-seat-of": N_("nobody called {name} has a seat"),
  "no-claim": N_("nobody has claimed {name}"),
  "no-ban": N_("{name} is not banned"),
  "no-game-in": N_("no game is running in {room}"),
  "unclaimable": N_("{name} is a name for guests or the computer: choose your own first"),
  "not-signed-in": N_("a rated game needs claimed names, and {name} is not one"),
  "muted": N_("the host has muted you: you can play, but not chat or make offers"),
  "offer-declined": N_("your {offer} offer was just declined: ask again in {seconds} s"),
  "address-shared": N_("the ban of {address} would hit others too ({count}: {names})"),
  "no-address": N_("{name} runs this server, and so has no address to ban"),
  "claim-limit": N_("your address has claimed its limit of {max} names for a day: try again tomorrow"),
  "claims-full": N_("the server has its limit of {max} claimed names: tell its host"),
  "ignore-limit": N_("you can ignore at most {max} names"),
  "ban-limit": N_("the server has its limit of {max} bans: lift one first"),
  "invitation-limit": N_("{name} can't take another invitation now: try again later"),
  "no-tournament-option": N_("a tournament can't have \"{option}\": leave it out"),
  "which-leg": MISUNDERSTOOD,
  "name-of-tournament": N_("the name {room} belongs to the tournament {tournament}: enter that, or choose another"),
  "tournament-exists": N_("there is or was a tournament {tournament}: choose another name"),
  "not-in-tournament": N_("nobody called {name} has entered {tournament}"),
  "no-match": N_("{name} has no such game in round {round}"),
  "no-tournament": N_("there is no tournament {tournament}"),
  "not-entered": N_("you are in no tournament"),
  "tournament-room": N_("{room} belongs to the tournament {tournament}: watch it, or choose another room"),
  "entered-already": N_("you are in the tournament {tournament}: withdraw from it first"),
  "game-is-due": N_("your game in {tournament} is about to start: wait for it, or withdraw"),
  "tournament-game": N_("a tournament game can't be aborted or played again"),
  "tournament-over": N_("the tournament {tournament} is over"),
  "entry-closed": N_("it is too late to enter {tournament}: all its games have their players"),
  "has-computer": N_("{name} has entered already, and a tournament takes one computer"),
  "too-few-players": N_("{tournament} needs two players who are in"),
  "round-running": N_("round {round} is still being played: wait for its results, or give them"),
  "tournament-limit": N_("the server has its limit of {max} tournaments at a time: finish one first"),
  "tournament-full": N_("{tournament} has its limit of {max} players"),
  "entry-limit": N_("your address has entered its limit of {max} players"),
  "review-limit": N_("your address waits for its limit of {max} reviews: try again soon"),
  "wall-limit": N_("your address shows its limit of {max} walls: close one first"),
};

/** @param {string} name */
const point = (name) => isolated(pointText(name));
/** @param {string} list */
const points = (list) => listOf(list).map(pointText).join(", ");

/** @type {Record<string, ((word: string) => string | undefined) | undefined>} by an argument's key */
const REWORDINGS = {
  option: optionLabel, color: keyword, rule: keyword, opening: keyword,
  point, other: point, first: point, last: point, choices: points,
  lines: (lists) => lists.split("+").map(points).join(" + "),
  values: (values) => values.replace("..size", `..${t("Board size")}`).replace(/\b\.\.(?!\.)/, " – "),
  ban: banInWords,
  offer: (kind) => ({ undo: t("an undo"), draw: t("a draw"), rematch: t("a rematch"), terms: t("a game with other rules") })[kind],
};

/**
 * @param {import("./wire.js").Message} why
 * @param {string} key
 */
function argumentText({ words: [detail], keys }, key) {
  const word = keys[key] ?? "";
  if (detail === "option-differs" && key === "value") return valueText(keys.option ?? "", word);
  return REWORDINGS[key]?.(word) ?? (/^\d+$/.test(word) ? word : isolated(word));
}

/** @param {string} text */
export const asSentence = (text) => t("%s.", text.charAt(0).toUpperCase() + text.slice(1));

export const badPoint = () => asSentence(t(BAD_POINT));
export const strayEquals = () => asSentence(t(STRAY_EQUALS));

/** @param {import("./link.js").Reply} reply */
export const whyOf = ({ lines }) => lines.find(({ kind }) => kind === "WHY");

/** @param {import("./link.js").Reply} reply */
export const detailOf = (reply) => whyOf(reply)?.words[0] ?? "";

/**
 * A tab can outlive an update of the server, and so meet a detail that it does not know.
 * @param {import("./link.js").Reply} reply
 */
export function refusal(reply) {
  if (reply.closing.words[0] === "offline") return t("There is no connection.");
  const why = whyOf(reply);
  const sentence = why && SENTENCES[why.words[0]];
  if (!why || !sentence) return t("The server refused that. Reload the page.");
  return asSentence(t(sentence).replace(/{(\w+)}/g, (_, key) => argumentText(why, key)));
}
