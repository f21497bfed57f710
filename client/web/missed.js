// The result of a game that ended while the visitor was away.
import { notify } from "./dom.js";
import { verdict } from "./narrate.js";
import { movesOf } from "./room.js";
import { t } from "./text.js";
import { keyOption, parse } from "./wire.js";

/**
 * Once the opponent has left, the room is empty again or has another game, and only the archive has the game.
 * @param {import("./session.js").Session} session
 * @param {import("./memory.js").Seat} seat as it was before
 * @param {import("./link.js").Reply} resumed which has a note if the seat has played
 */
export async function recoverResult(session, seat, resumed) {
  const { room, link } = session;
  if (!room || room.result || (room.turn && room.game === seat.game)) return;
  if (!(seat.game || resumed.lines.some(({ kind }) => kind === "#"))) return;
  const listed = await link.ask(`GAMES ${seat.name}${keyOption(seat.key)}`);
  const game = listed.lines.find(({ kind, words, keys }) => kind === "GAME" && keys.room === room.name && Number(words[0]) >= seat.game);
  const record = game && (await link.ask(`RECORD ${game.words[0]}${keyOption(seat.key)}`));
  const moves = record?.lines.find(({ kind }) => kind === "MOVES");
  if (!game || !moves) return;
  const { black = "", white = "", result = "", reason = "" } = game.keys;
  if (room.game) return notify(t("Your last game: %s", verdict(result, reason, game.keys))); // the board has the next one
  room.game = Number(game.words[0]);
  room.players = { black, white };
  room.moves = movesOf(game, moves);
  room.result = parse(`OVER ${result} ${reason}`);
  session.changed();
}
