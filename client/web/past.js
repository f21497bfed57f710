// The list of finished games.
import { named } from "./claims.js";
import { element, input, KeptList, makeRow, onClick, onSubmit, setText } from "./dom.js";
import { dateInWords, terms } from "./narrate.js";
import { resultOf } from "./replay.js";
import { Search } from "./search.js";
import { t } from "./text.js";
import { oneWord } from "./wire.js";

/**
 * @param {import("./search.js").Game} game
 * @param {import("./replay.js").Replay} replay
 */
export function gameRow({ line, number, key }, replay) {
  const { black = "", white = "", ended } = line.keys;
  const about = [`${resultOf(line)} ${terms(line.keys)}`, key && t("private"), dateInWords(ended)].filter(Boolean).join(" · ");
  return makeRow(t("%s against %s", named(black), named(white)), about, [{ label: t("Replay"), run: () => replay.open(number, key) }]);
}

export class PastGames {
  /** @type {Search | null} */
  search = null;
  list = new KeptList(element("games"));

  /**
   * @param {import("./session.js").Session} session
   * @param {import("./replay.js").Replay} replay
   */
  constructor(session, replay) {
    this.session = session;
    this.replay = replay;
    onClick("show-past", () => {
      this.search = null;
      session.show("past");
    });
    onSubmit("past-filter", () => {
      this.search = null;
      session.changed();
    });
    onClick("older", () => this.search?.readMore());
    onClick("past-back", () => session.show("lobby"));
  }

  show() {
    if (!this.search) {
      this.search = new Search(this.session, input("past-name").value, oneWord(input("past-key").value));
      this.search.readMore();
    }
    const { games, found, hasMore, isReading } = this.search;
    if (!isReading) this.list.show(games.map((game) => [game.line.line, () => gameRow(game, this.replay)]));
    setText("no-games", isReading ? t("Searching…") : games.length > 0 ? ""
      : hasMore ? t("None of the latest games matches.") : t("There are no such finished games."));
    element("older").hidden = !hasMore && found.size === games.length;
  }
}
