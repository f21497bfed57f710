// A tournament's crosstable, with the cells of client/tournament/crosstable.c.
import { t } from "./text.js";
import { attendanceOf } from "./tournament-words.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./tournament-table.js").Table} Table */
/** @typedef {{text: string, result?: Message}[]} Cell it has two parts where a pair has played twice */

export const NAME_COLUMN = 1;

/** @param {Table} table */
const isGrid = ({ heading }) => heading.keys.system === "roundrobin";

/** @param {Message} result */
export const hasRecord = ({ keys }) => Boolean(keys.game && !keys.room);

/**
 * @param {Message} result
 * @param {string} color
 * @param {string[]} signs of a win, a draw and a loss
 */
function scoreOf({ keys: { result, by } }, color, signs) {
  const score = !result ? "?" : result === "none" && !by ? "~" : signs[result === color ? 0 : result === "draw" ? 1 : 2];
  return score + (by === "forfeit" ? "F" : by ? "R" : "");
}

/**
 * @param {Table} table
 * @returns {Cell[][]} for each place, by round or by opponent
 */
function resultCells(table) {
  const { heading, places, results } = table;
  const rows = new Map(places.map(({ words }, index) => [words[1], index]));
  const length = isGrid(table) ? places.length : Number(heading.keys.round);
  const cells = places.map(() => Array.from({ length }, () => /** @type {Cell} */ ([])));
  for (const result of results) {
    const round = Number(result.words[0]) - 1;
    for (const [color, other] of [["black", "white"], ["white", "black"]]) {
      const [own, opponent] = [color, other].map((side) => rows.get(result.keys[side] ?? ""));
      if (own === undefined) continue;
      if (opponent !== undefined && isGrid(table)) cells[own][opponent].push({ text: scoreOf(result, color, ["1", "0.5", "0"]), result });
      else if (opponent !== undefined) cells[own][round]?.push({ text: `${opponent + 1}${color[0]}${scoreOf(result, color, ["+", "=", "-"])}`, result });
      else if (!isGrid(table)) cells[own][round]?.push({ text: result.keys.result === "bye" ? t("bye") : t("rest") });
    }
  }
  return cells.map((row, own) => row.map((cell, column) => (cell.length > 0 ? cell : [{ text: isGrid(table) && column === own ? "x" : "." }])));
}

/**
 * @param {Table} table with the games of every round
 * @returns {Cell[][]} the headings, and a row for each place
 */
export function crosstableOf(table) {
  const { places } = table;
  const results = resultCells(table);
  /** @type {[string, (place: Message) => string | undefined, boolean?][]} with whether it is left out */
  const columns = [
    [t("Points"), ({ keys }) => keys.points],
    [t("Buchholz"), ({ keys }) => keys.buchholz, isGrid(table)],
    ["S-B", ({ keys }) => keys.berger],
    [t("Wins"), ({ keys }) => keys.wins],
    [t("Rank"), ({ words }) => words[0]],
    [t("Remark"), attendanceOf, !places.some(attendanceOf)],
  ];
  const totals = columns.filter(([, , isLeftOut]) => !isLeftOut);
  const cell = (text = "") => [{ text }];
  const numbers = (results[0] ?? []).map((_, index) => (isGrid(table) ? String(index + 1) : t("Rd %d", index + 1)));
  return [
    [t("No."), t("Name"), ...numbers, ...totals.map(([heading]) => heading)].map((heading) => cell(heading)),
    ...places.map((place, index) => [cell(String(index + 1)), cell(place.words[1]), ...results[index], ...totals.map(([, of]) => cell(of(place)))]),
  ];
}

/**
 * Explains the marks that the table has.
 * @param {Table} table
 */
export function keyOf(table) {
  const has = (/** @type {string | undefined} */ result, /** @type {string | undefined} */ by = undefined) =>
    table.results.some(({ keys }) => (result === undefined || keys.result === result) && keys.by === by);
  return [
    isGrid(table) ? t("A row has that player's points against each number.")
      : t("3b+ is a win as Black against No. 3; w is White, - a loss, = a draw."),
    t("A dot: not paired. S-B: the Sonneborn-Berger score."),
    has(undefined, "forfeit") && t("F: by forfeit, with no game played."),
    has(undefined, "ruling") && t("R: by the host's ruling."),
    has("bye") && t("bye: no opponent, which counts as a win."),
    has("") && t("?: not over yet."),
    has("none") && t("~: does not count, since the tournament ended first."),
    table.results.some(hasRecord) && t("Choose a result to replay its game."),
  ].filter(Boolean).join(" ");
}
