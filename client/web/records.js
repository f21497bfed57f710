// Fetching a finished game, and downloading it.
import { make, notify } from "./dom.js";
import { t } from "./text.js";
import { keyOption } from "./wire.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * @param {Session} session
 * @param {number} number
 * @param {string} key
 */
export async function fetchRecord(session, number, key) {
  const { lines } = await session.ask(`RECORD ${number}${keyOption(key)}`);
  const [game, moves] = ["GAME", "MOVES"].map((kind) => lines.find((line) => line.kind === kind));
  return game && moves ? { game, moves } : null;
}

/**
 * @param {Session} session
 * @param {number} number
 * @param {string} key
 */
export async function fetchSgf(session, number, key) {
  const record = await fetchRecord(session, number, key);
  if (!record) return null;
  const body = `${record.game.line}\n${record.moves.line}`;
  const sgf = await fetch("sgf", { method: "POST", body }).then((response) => (response.ok ? response.text() : null)).catch(() => null);
  if (!sgf) notify(t("There is no connection."));
  return sgf ? { game: record.game, sgf } : null;
}

/**
 * @param {string} name
 * @param {string[]} parts of its text
 * @param {string} type
 */
export function saveFile(name, parts, type) {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * @param {Session} session
 * @param {number} number
 * @param {string} key
 */
export async function downloadGame(session, number, key) {
  const fetched = await fetchSgf(session, number, key);
  if (fetched) saveFile(`${fetched.game.keys.black}-${fetched.game.keys.white}-${number}.sgf`, [fetched.sgf], "application/x-go-sgf");
}
