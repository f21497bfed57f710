// The console's list of rooms, and the powers over one of them.
import { named } from "./claims.js";
import { element, isolated, KeptList, make, notify } from "./dom.js";
import { keyword, whoIsThere } from "./narrate.js";
import { allTerms } from "./options.js";
import { COLORS } from "./room.js";
import { openSheet } from "./sheet.js";
import { t } from "./text.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./admin.js").Power} Power */

/** @param {Message} room */
const about = ({ words, keys }) => [
  isolated(words[0]),
  keys.state === "playing" ? t("Playing now") : keys.state === "over" && t("Finished"),
  keys.private && t("private"),
  allTerms(keys),
].filter(Boolean).join(" · ");

/**
 * @param {Message} room
 * @returns {Power[]}
 */
function rulingsIn({ words: [name], keys }) {
  const room = isolated(name);
  const wins = COLORS.map((color) => {
    const winner = named(keys[color] ?? "");
    return [t("%s wins (%s)", winner, keyword(color)), color, t("End the game in %s as a win for %s?", room, winner)];
  });
  return [
    ...wins,
    [t("Declare a draw"), "draw", t("End the game in %s as a draw?", room)],
    [t("Abort the game"), "abort", t("Abort the game in %s? It will not count.", room)],
  ].map(([label, result, question]) => ({ label, question, command: `decide ${name} ${result}`, done: t("The game in %s is ended.", room) }));
}

/**
 * @param {string} name
 * @returns {Power}
 */
const closing = (name) => ({
  label: t("Close the room"),
  command: `close ${name}`,
  question: t("Close the room %s? A running game is aborted, and everyone there returns to the lobby.", isolated(name)),
  done: t("The room %s is closed.", isolated(name)),
});

export class RoomsPart {
  list = new KeptList(element("console-rooms"));

  /** @param {import("./console.js").Console} console */
  constructor(console) {
    this.console = console;
  }

  /**
   * A ruling names a colour, which a rematch or a swap gives to the other player.
   * @param {Message} room
   */
  async hasSamePlayers(room) {
    await this.console.refresh();
    const now = this.console.lines.LISTED.find(({ words }) => words[0] === room.words[0]);
    const isSame = !now || COLORS.every((color) => now.keys[color] === room.keys[color]);
    if (!isSame) notify(t("The players or their colours have changed, so nothing was done. Look again."));
    return isSame;
  }

  /** @param {Message} room */
  open(room) {
    const rulings = room.keys.state === "playing" ? rulingsIn(room) : [];
    const powers = [...rulings.map((ruling) => ({ ...ruling, holds: () => this.hasSamePlayers(room) })), closing(room.words[0])];
    openSheet(whoIsThere(room), [make("p", "faint", about(room))], powers.map((power) => this.console.choice(power)));
  }

  show() {
    this.console.showRows(this.list, this.console.lines.LISTED.map((room) =>
      ({ title: whoIsThere(room), about: about(room), action: t("Manage"), run: () => this.open(room) })), t("There are no rooms."));
  }
}
