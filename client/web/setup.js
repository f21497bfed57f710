// What the form is opened for, and the command that each use of it sends.
import { isClaimed, named } from "./claims.js";
import { browserMemory } from "./memory.js";
import { strayEquals } from "./refusals.js";
import { t } from "./text.js";
import { optionWords, parse } from "./wire.js";

/** @typedef {import("./form.js").Purpose} Purpose */
/** @typedef {import("./session.js").Session} Session */

const USUAL_LEVEL = "3";

/**
 * The house rules, or else the last game's options.
 * @param {Session} session
 * @param {boolean} canBeRated
 * @returns {import("./options.js").Values}
 */
function firstChoices({ house, account }, canBeRated = true) {
  const last = parse(`game ${browserMemory.get("game")}`).keys;
  const choices = house ? { ...house, color: last.color, partner: last.partner } : last;
  if (choices.rated !== "yes") return choices;
  return { ...choices, undo: undefined, rated: account.isSignedIn && canBeRated ? "yes" : "no" };
}

/**
 * For a game in which someone else takes the other side.
 * @param {import("./options.js").Values} choices
 */
const forOneSide = (choices) => ({ ...choices, color: choices.color === "both" ? "" : choices.color, partner: "" });

/**
 * new=yes keeps the server from seating the visitor with someone whom they did not choose.
 * @param {Session} session
 * @param {Record<string, string>} changes
 * @param {string} [invitee]
 */
async function makeRoom(session, { room = "", key = "", bot = "", ...lasting }, invitee) {
  if (room.includes("=")) return session.remark(strayEquals()); // the server would take it for an option
  if (!(await session.visit(`JOIN ${room} ${optionWords({ ...lasting, bot, new: "yes", for: invitee })}`, key))) return;
  browserMemory.set("game", optionWords(lasting));
  if (bot) browserMemory.set("level", bot);
}

/**
 * @param {Session} session
 * @returns {Purpose}
 */
export const newGame = (session) => ({
  title: () => t("New game"),
  action: () => t("Start"),
  omitted: [],
  shown: firstChoices(session),
  assumed: {},
  makesRoom: true,
  confirm: (changes) => makeRoom(session, changes),
});

/**
 * @param {Session} session
 * @returns {Purpose}
 */
export const computerGame = (session) => ({
  ...newGame(session),
  shown: { ...forOneSide(firstChoices(session, false)), bot: browserMemory.get("level") || USUAL_LEVEL },
});

/**
 * @param {Session} session
 * @param {string} name
 * @returns {Purpose}
 */
export const invitationTo = (session, name) => ({
  title: () => t("Invite %s to a game", named(name)),
  action: () => t("Invite"),
  omitted: ["bot", "color=both", "partner", "key"],
  shown: forOneSide(firstChoices(session, isClaimed(name))),
  assumed: {},
  makesRoom: true,
  confirm: (changes) => makeRoom(session, changes, name),
});

/**
 * @param {Session} session
 * @param {import("./room.js").Room} room
 * @returns {Purpose}
 */
export const rematchIn = (session, { options, role }) => ({
  title: () => t("Play again with other rules"),
  action: () => (options.bot || role === "both" ? t("Start") : t("Send the offer")),
  omitted: [options.bot ? "bot=" : "bot", "color", "partner", "key", "room", ...(role === "both" ? ["rated"] : [])],
  shown: options,
  assumed: options,
  confirm: async (changes) => (await session.ask(`REMATCH ${optionWords(changes)}`)).ok && session.room && session.show("room"),
});
