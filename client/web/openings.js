// What is going on in an opening, for a newcomer.
import { named } from "./claims.js";
import { keyword } from "./narrate.js";
import { pointText } from "./notation.js";
import { N_, t } from "./text.js";
import { listOf } from "./wire.js";

/** @typedef {import("./room.js").Room} Room */

/** For the player who acts, with the other's name; and for everyone else, with both names. */
const STEPS = {
  three: [N_("You place three stones; then %s picks a colour."), N_("%s places three stones; then %s picks a colour.")],
  two: [N_("You add two stones; then %s picks a colour."), N_("%s adds two stones; then %s picks a colour.")],
  one: [N_("You place a stone; then %s may swap colours."), N_("%s places a stone; then %s may swap colours.")],
  extend: [N_("Pick a colour, or add two stones and let %s pick."), N_("%s picks a colour, or adds two stones and lets %s pick.")],
  swap: [N_("Pick a colour; %s gets the other."), N_("%s picks a colour; %s gets the other.")],
  declare: [N_("You set how many fifth moves Black must offer; then %s may swap colours."),
    N_("%s sets how many fifth moves Black must offer; then %s may swap colours.")],
  propose: [N_("You offer fifth moves; then %s picks the one that is played."), N_("%s offers fifth moves; then %s picks the one that is played.")],
  pick: [N_("You pick which of %s's fifth moves is played."), N_("%s picks which of %s's fifth moves is played.")],
};

/**
 * @param {Room} room
 * @returns {string[] | undefined}
 */
function stepOf({ can, turn, moves, options: { opening = "" } }) {
  if (turn?.keys.choices) return STEPS.pick;
  if (can.includes("extend")) return STEPS.extend;
  if (can.includes("swap")) return STEPS.swap;
  if (can.includes("declare")) return STEPS.declare;
  if (can.includes("propose") && !can.includes("move")) return STEPS.propose;
  if (opening === "taraguchi10") return moves.length < 5 ? STEPS.one : undefined;
  if (opening === "soosyrv8" && moves.length >= 3) return STEPS.declare;
  if (opening === "swap2" && moves.length >= 3) return STEPS.two;
  return opening.endsWith("pro") ? undefined : STEPS.three;
}

/**
 * @param {Room} room
 * @param {boolean} proposing
 */
function story(room, proposing) {
  const [own, others] = (proposing ? STEPS.propose : stepOf(room)) ?? [];
  const { black, white } = room.players;
  const other = named(room.actor === black ? white : black);
  if (room.options.opening?.endsWith("pro")) return t("Black's first two stones are restricted, to offset moving first.");
  if (!own) return "";
  return room.isMyTurn && room.role !== "both" ? t(own, other) : t(others, named(room.actor), other);
}

/**
 * What the player who acts does next, where the story does not say.
 * @param {Room} room
 * @param {boolean} proposing
 */
function instruction(room, proposing) {
  const { inside, outside, count = "", choices } = room.turn?.keys ?? {};
  const color = keyword(room.turn?.words[1] ?? "");
  if (choices) return t("Pick Black's fifth move: %s.", listOf(choices).map(pointText).join(", "));
  if (room.can.includes("swap")) return count ? t("If you stay Black, you can offer %d fifth moves.", count) : "";
  if (proposing) return t("Choose %d fifth moves to offer.", count);
  if (room.can.includes("declare")) return "";
  if (inside === "1") return t("Place a stone for %s on the centre.", color);
  if (inside) return t("Place a stone for %s inside the central %d×%d.", color, inside, inside);
  return outside ? t("Place a stone for %s outside the central %d×%d.", color, outside, outside) : t("Place a stone for %s.", color);
}

/**
 * Empty in free play.
 * @param {Room} room
 * @param {boolean} proposing
 */
export function openingInWords(room, proposing) {
  if (room.can.length === 0) return "";
  return [story(room, proposing), room.isMyTurn && instruction(room, proposing)].filter(Boolean).join(" ");
}
