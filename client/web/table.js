// A room as a picture of its board and as its players' cards, for the game and for a peek.
import { named } from "./claims.js";
import { playerCard } from "./players.js";
import { COLORS } from "./room.js";
import { t } from "./text.js";
import { listOf } from "./wire.js";

/** @typedef {import("./room.js").Room} Room */

/**
 * @param {Room} room
 * @returns {import("./board.js").Picture}
 */
export const pictureOf = (room) => ({
  size: Number(room.options.size),
  stones: room.stones,
  last: room.moves[room.moves.length - 1]?.point,
  line: listOf(room.result?.keys.line),
  forbidden: listOf(room.turn?.keys.forbidden),
});

/**
 * @param {Room} room
 * @param {number | null} lagMs null for no clocks
 */
export const cardsOf = (room, lagMs) => COLORS.map((color) => {
  const name = room.players[color];
  const present = room.seated.has(name);
  const remarks = [
    present && room.role !== "both" && room.isMe(name) && t("you"),
    room.away.has(name) && t("away"),
    name && !present && t("left"),
  ];
  return playerCard(color, {
    name: name ? named(name) : t("Nobody yet"),
    remark: remarks.filter(Boolean).join(" · "),
    clockMs: lagMs === null ? null : room.clockMs(color, lagMs),
    toAct: room.turn !== null && room.actor === name,
  });
});
