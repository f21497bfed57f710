// A tournament's downloads, as gomoku table writes them.
import { crosstableOf, hasRecord, NAME_COLUMN } from "./crosstable.js";
import { isolated, notify } from "./dom.js";
import { asSentence } from "./refusals.js";
import { fetchSgf, saveFile } from "./records.js";
import { t } from "./text.js";

/** @typedef {import("./tournament-table.js").Table} Table */

/**
 * Anything but letters could pass for a number, a date or a formula, so it becomes the formula ="007".
 * @param {string} name
 */
const asText = (name) => (/^\p{L}+$/u.test(name) && !/^(true|false)$/i.test(name) ? name : `"=""${name.replaceAll('"', '""""')}"""`);

/**
 * Without the byte-order mark, Excel takes the file to be in the system's own encoding.
 * @param {Table} table
 */
export function downloadCsv(table) {
  const lines = crosstableOf(table).map((row) => row
    .map((cell) => cell.map(({ text }) => text).join(" "))
    .map((text, column) => (column === NAME_COLUMN ? asText(text) : text)));
  saveFile(`${table.heading.words[0]}.csv`, ["\uFEFF", ...lines.map((cells) => `${cells.join(",")}\r\n`)], "text/csv");
}

/**
 * @param {import("./session.js").Session} session
 * @param {Table} table
 */
export async function downloadGames(session, { heading: { words: [name] }, results }) {
  const games = [];
  for (const { words: [round], keys } of results.filter(hasRecord)) {
    const fetched = await fetchSgf(session, Number(keys.game), "");
    if (!fetched) return;
    const event = `EV[${name.replace(/[\]\\]/g, "\\$&")}]RO[${round}${keys.leg ? ` (game ${keys.leg})` : ""}]`;
    games.push(fetched.sgf.replace(/SZ\[\d+]/, (size) => size + event));
  }
  if (games.length > 0) saveFile(`${name}.sgf`, games, "application/x-go-sgf");
  else notify(asSentence(t("no game of %s has been played to its end yet", isolated(name))));
}
