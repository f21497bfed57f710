// The wall's boards: which are up, how many fit, and their names and clocks.
import { Board } from "./board.js";
import { named } from "./claims.js";
import { element, KeptList, make, setContent } from "./dom.js";
import { time, verdict } from "./narrate.js";
import { showCards } from "./players.js";
import { COLORS, movesOf, stonesAfter } from "./room.js";
import { listOf } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */

const FINISHED_SHOWN_MS = 8000;
const LOW_MS = 10000;
/** These three are parts of the screen's height. A smaller board can't be read from the back of a room. */
const LEAST_SIDE = 0.2;
const LEAST_LINE = 0.03;
const GAP = 0.016;
/** A line with a name, as a part of the board's side. */
const LINE = 0.095;

/**
 * The grid in which so many boards are largest.
 * @param {number} count
 * @param {DOMRect} box
 */
function bestGrid(count, { width, height }) {
  const [gap, leastLine] = [GAP * innerHeight, LEAST_LINE * innerHeight];
  const grids = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    const tall = (height + gap) / Math.ceil(count / columns) - gap;
    const side = Math.floor(Math.min((width + gap) / columns - gap, tall / (1 + 2 * LINE), tall - 2 * leastLine));
    return { columns, side, gap, line: Math.max(side * LINE, leastLine) };
  });
  return grids.reduce((best, grid) => (grid.side > best.side ? grid : best));
}

/**
 * Pages are about equally full, and there are no more of them than it takes.
 * @param {number} count
 * @param {DOMRect} box
 */
function boardsPerPage(count, box) {
  let most = 1;
  while (most < count && bestGrid(most + 1, box).side >= LEAST_SIDE * innerHeight) most++;
  return Math.ceil(count / Math.ceil(count / most));
}

class Tile {
  seats = make("div", "");
  verdict = make("p", "verdict");
  board = new Board(make("div", "board"), false);
  element = make("div", "tile", this.seats, this.board.container, this.verdict);
  readAt = Date.now();
  /** @type {Message | null} */
  drawn = null;

  /** @param {Message} position */
  constructor(position) {
    this.position = position;
    this.board.container.id = `game${position.keys.game}`;
  }

  get isOver() {
    return !this.position.keys.turn;
  }

  /**
   * @param {import("./room.js").Color} color
   * @param {number} now
   */
  makeSeat(color, now) {
    const { keys } = this.position;
    const name = keys[color] ?? "";
    const read = keys[`${color}_ms`];
    const ms = Math.max(Number(read) - (keys.turn === color ? now - this.readAt : 0), 0);
    const states = [keys.turn === color && "to-act", keys.won === color && "winner", listOf(keys.away).includes(name) && "away"];
    return make("p", ["seat", ...states.filter(Boolean)].join(" "), make("span", `disc ${color}`), make("bdi", "name", named(name)),
      make("span", ms < LOW_MS && !this.isOver ? "clock low" : "clock", read === undefined ? "" : time(ms)));
  }

  /** @param {number} now */
  show(now) {
    const { position } = this;
    const { keys } = position;
    showCards(this.seats, COLORS.map((color) => this.makeSeat(color, now)));
    if (this.drawn === position) return;
    this.drawn = position;
    const moves = movesOf(position, { ...position, words: [keys.moves ?? ""] });
    this.board.draw({ size: Number(keys.size), stones: stonesAfter(keys, moves), last: moves[moves.length - 1]?.point, line: listOf(keys.line) });
    setContent(this.verdict, this.isOver ? verdict(keys.won ?? "draw", keys.reason ?? "", keys) : "");
  }
}

export class WallBoards {
  /** @type {Map<number, Tile>} by game, so that a finished one outlasts its room and a rematch */
  tiles = new Map();
  list = new KeptList(element("boards"));

  clear() {
    this.tiles.clear();
    this.list.show([]);
  }

  /**
   * A game that was over before the wall saw it is not put up.
   * @param {Message} message POSITION or CLEARED
   * @returns {boolean} whether a game has ended
   */
  hear(message) {
    const game = Number(message.keys.game);
    for (const [other, { position, isOver }] of this.tiles)
      if (other !== game && position.words[0] === message.words[0] && !isOver) this.tiles.delete(other);
    const tile = this.tiles.get(game);
    if (!tile && message.keys.turn) this.tiles.set(game, new Tile(message));
    if (!tile || tile.isOver) return false;
    Object.assign(tile, { position: message, readAt: Date.now() });
    return tile.isOver;
  }

  /**
   * @param {number} turn counts up as pages are to turn
   * @param {number} now for the clocks
   * @returns {import("./wall-tables.js").Page} of no pages, if there is no board
   */
  show(turn, now) {
    for (const [game, tile] of this.tiles) if (tile.isOver && Date.now() - tile.readAt > FINISHED_SHOWN_MS) this.tiles.delete(game);
    const all = [...this.tiles].sort(([one], [other]) => one - other);
    const box = element("boards").getBoundingClientRect();
    const each = boardsPerPage(Math.max(all.length, 1), box);
    const count = Math.ceil(all.length / each);
    const number = turn % Math.max(count, 1);
    const shown = all.slice(number * each, (number + 1) * each);
    for (const [name, value] of Object.entries(bestGrid(each, box)))
      element("boards").style.setProperty(`--${name}`, name === "columns" ? String(value) : `${value}px`);
    this.list.show(shown.map(([game, tile]) => [String(game), () => tile.element]));
    for (const [, tile] of shown) tile.show(now);
    return { number, count };
  }
}
