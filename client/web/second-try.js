// Playing on from before a mistake, against the computer's top level, in a private room.
import { agrees } from "./confirm.js";
import { notify } from "./dom.js";
import { tabMemory } from "./memory.js";
import { colorAt, COLORS, stonesAfter } from "./room.js";
import { t } from "./text.js";
import { optionWords, parse } from "./wire.js";

/** @typedef {import("./wire.js").Message["keys"]} Keys */
/** @typedef {import("./room.js").Room} Room */

const TOP_LEVEL = "8";

/**
 * Even the usual values are named, or the house rules would apply.
 * @param {Keys} options the game's
 * @param {import("./room.js").Stone[]} played
 */
function roomOptions(options, played) {
  const { size, win, rule, foul = "refuse" } = options;
  const stones = stonesAfter(options, played);
  const [black, white] = COLORS.map((side) => stones.filter(({ color }) => color === side).map(({ point }) => point).join(","));
  const color = colorAt(options, played.length);
  return optionWords({
    size, win, rule, foul, black_stones: black, white_stones: white, first: color, color,
    bot: TOP_LEVEL, opening: "free", time: "none", rated: "no", new: "yes",
  });
}

export class SecondTry {
  /** `room_key` marks its room. `game`, `key` and `move` lead back, and `has_win` is set if there is one to find. */
  task = parse(`try ${tabMemory.get("try")}`).keys;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  /** Whether the visitor's room is that of a second try. */
  get isOn() {
    return this.session.seat.key === this.task.room_key;
  }

  /** A connection is in one room at a time, and a person may be waiting in this one for a rematch. */
  async leaveRoom() {
    const { session } = this;
    const { room } = session;
    const hasOpponent = room && COLORS.some((color) => color === room.role) && room.seated.size > 1 && !room.options.bot && !room.options.tournament;
    const question = { text: t("Leave this room, to try again against the computer?"), verb: t("Leave"), applies: () => session.screen === "replay" };
    if (hasOpponent && !(await agrees(question))) return false;
    await session.leave();
    return !session.room;
  }

  /**
   * @param {import("./review.js").Review} review
   * @param {Keys} options the game's
   * @param {number} move
   */
  async start({ game, findings }, options, move) {
    if (this.session.entering || !(await this.leaveRoom())) return;
    const key = crypto.getRandomValues(new Uint32Array(3)).join("");
    const hasWin = Boolean(findings.get(move - 1)?.win.length);
    this.task = { room_key: key, game: String(game.number), key: game.key, move: String(move), has_win: hasWin ? "yes" : "" };
    tabMemory.set("try", optionWords(this.task));
    await this.session.visit(`JOIN ${roomOptions(options, game.moves.slice(0, move - 1))}`, key);
  }

  /** @param {Room} room */
  verdict({ result, role }) {
    if (!result || result.words[1] === "aborted") return t("You left the second try before its end.");
    const [winner] = result.words;
    if (this.task.has_win) return winner === role ? t("You found the win!") : t("You did not find the win this time.");
    if (winner === role) return t("No win was in sight, and you won all the same!");
    return winner === "draw" ? t("No win was in sight, and you held the draw.") : t("No win was in sight, and the computer won.");
  }

  /**
   * What to do, and then how it went.
   * @param {Room} room
   */
  inWords(room) {
    if (room.result) return this.verdict(room);
    const move = Number(this.task.move);
    return this.task.has_win ? t("Try move %d again: you have a forced win here. Find it.", move)
      : t("Try move %d again: find a better one, and play on.", move);
  }

  async backToReview() {
    const { session, task } = this;
    if (!session.room) return;
    if (!session.online) return session.remark(t("There is no connection."));
    const verdict = this.verdict(session.room);
    await session.replay(Number(task.game), task.key ?? "", Number(task.move));
    if (!this.isOn) return; // a tournament has called
    await session.leave(); // even if the game can't be read any more
    if (session.screen === "replay") notify(verdict);
  }
}
