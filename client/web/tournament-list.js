// The lists of tournaments: the lobby's, and the page that has the finished ones too.
import { goTo } from "./back.js";
import { element, KeptList, makeRow, onClick, setContent, setText, showChoices } from "./dom.js";
import { pageLink } from "./links.js";
import { t } from "./text.js";
import { summaryOf, titleOf } from "./tournament-words.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./session.js").Session} Session */

/**
 * Those that are not over, and then the newest first.
 * @param {Message[]} headings in the server's order
 */
export const liveFirst = (headings) =>
  [...headings.filter(({ keys }) => keys.state !== "over"), ...headings.filter(({ keys }) => keys.state === "over").reverse()];

/**
 * A row stays while its words change, or its buttons would take no tap for as long as others are entering.
 * @param {KeptList} list
 * @param {Message[]} headings
 * @param {(heading: Message) => import("./dom.js").Choice[]} choicesOf
 */
export function showTournaments(list, headings, choicesOf) {
  list.show(headings.map(({ words: [name] }) => [name, () => makeRow(titleOf(name), "", [])]));
  headings.forEach((heading, index) => {
    const [about, buttons] = list.container.children[index].querySelectorAll(".faint, .line");
    setContent(about, summaryOf(heading));
    if (buttons instanceof HTMLElement) showChoices(buttons, choicesOf(heading));
  });
}

/**
 * @param {Session} session
 * @param {Message} heading
 * @returns {import("./dom.js").Choice[]}
 */
function choicesFor(session, { words: [name], keys }) {
  const open = () => session.room || goTo(session, pageLink("tournament", name));
  const table = { label: t("The table"), run: open };
  return keys.state === "over" ? [table] : [session.entry.choice(name, async () => (await session.entry.enter(name)) && open()), table];
}

export class LobbyTournaments {
  list = new KeptList(element("tournament-rows"));

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  show() {
    const headings = [...this.session.listing.tournaments.values()];
    element("lobby-tournaments").hidden = headings.length === 0;
    showTournaments(this.list, headings, (heading) => choicesFor(this.session, heading));
  }
}

export class AllTournaments {
  list = new KeptList(element("tournaments-rows"));
  /** @type {Message[] | null} */
  headings = null;
  isDue = true;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    onClick("tournaments-lobby", () => goTo(session, ""));
  }

  reset() {
    this.isDue = true;
  }

  async read() {
    this.isDue = false;
    const { ok, lines } = await this.session.link.ask("TABLE");
    if (ok) this.headings = liveFirst(lines.filter(({ kind }) => kind === "TOURNAMENT"));
    this.session.changed();
  }

  show() {
    const { session } = this;
    if (this.isDue && session.online) this.read();
    const headings = (this.headings ?? []).map((heading) => session.listing.tournaments.get(heading.words[0]) ?? heading);
    showTournaments(this.list, headings, (heading) => choicesFor(session, heading));
    setText("no-tournaments", this.headings?.length === 0 ? t("There are no tournaments.") : "");
  }
}
