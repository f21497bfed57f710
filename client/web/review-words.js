// A review in sentences, and as signs on the board. Most sentences are those of client/study/words.c.
import { keyword } from "./narrate.js";
import { pointText } from "./notation.js";
import { otherColor } from "./room.js";
import { t } from "./text.js";

/** @typedef {import("./review.js").Review} Review */
/** @typedef {import("./room.js").Color} Color */

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** @type {Record<string, string | undefined>} */
export const FAULT_SIGNS = { "inaccuracy": "?!", "mistake": "?", "blunder": "??", "missed-win": "??" };

/** @param {string} fault */
export const faultName = (fault) =>
  ({ "inaccuracy": t("Inaccuracy"), "mistake": t("Mistake"), "blunder": t("Blunder"), "missed-win": t("Missed win") })[fault] ?? "";

/** @param {string} point */
export const moveText = (point) => (point === "pass" ? t("Pass") : pointText(point));

/** @param {Review} review */
export function summary({ trouble, end, findings, game }) {
  if (trouble) return trouble();
  if (!end) return t("Analyzing: %d of %d positions", findings.size, game.moves.length + 1);
  if (!end.loser) return t("No move lost the game.");
  const move = Number(end.losing_move ?? 0);
  return move ? t("%s lost the game at move %d.", keyword(end.loser), move) : t("%s was lost from the start.", keyword(end.loser));
}

/**
 * @param {Review} review
 * @param {number} move
 */
const betterMove = (review, move) => (review.fault(move) && review.findings.get(move - 1)?.best) || "";

/**
 * @param {Review} review
 * @param {number} move
 */
export function judgement(review, move) {
  if (!review.fault(move)) return "";
  const { color } = review.game.moves[move - 1];
  return t("%s: %s's chances went from %d%% to %d%%. %s (*) was better.", faultName(review.fault(move)), keyword(color),
    review.chances(move - 1, color), review.chances(move, color), moveText(betterMove(review, move)));
}

/** @param {Review} review */
export function largerMistake(review) {
  const move = Number(review.end?.larger_mistake ?? 0);
  if (!move) return "";
  const { color, point } = review.game.moves[move - 1];
  return t("A larger mistake came before: %d, %s (from %d%% to %d%%); %s was better.", move, moveText(point),
    review.chances(move - 1, color), review.chances(move, color), moveText(review.findings.get(move - 1)?.best ?? "pass"));
}

/**
 * @param {Review} review
 * @param {number} shown
 * @param {Color} toMove
 */
export function forcedLine(review, shown, toMove) {
  const length = Math.min(review.findings.get(shown)?.win.length ?? 0, LETTERS.length);
  if (length === 0) return "";
  return length === 1 ? t("%s can win at once, on the point marked a.", keyword(toMove))
    : t("%s can now force a win: follow a to %c on the board.", keyword(toMove), LETTERS[length - 1]);
}

/**
 * @param {Review} review
 * @param {number} shown
 * @param {Color} toMove
 * @returns {Pick<import("./board.js").Picture, "lettered" | "better">}
 */
export const signs = (review, shown, toMove) => ({
  lettered: (review.findings.get(shown)?.win ?? []).slice(0, LETTERS.length)
    .map((point, index) => ({ point, color: index % 2 ? otherColor(toMove) : toMove, letter: LETTERS[index] }))
    .filter(({ point }) => point !== "pass"),
  better: betterMove(review, shown),
});
