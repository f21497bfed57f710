// The lobby's list of rooms.
import { element, input, isolated, KeptList, make, makeRow, onSubmit, setText, showChoices } from "./dom.js";
import { activityOf, hasSeatFor } from "./listing.js";
import { whoIsThere } from "./narrate.js";
import { allTerms } from "./options.js";
import { t } from "./text.js";
import { matchesAll, searchWords } from "./wire.js";

/** @typedef {import("./listing.js").Activity} Activity */
/** @typedef {import("./wire.js").Message} Message */

const ROOMS_SHOWN = 200;
const ROOMS_THAT_NEED_A_FILTER = 6;

/** @type {[Activity, () => string][]} in the order shown */
const HEADINGS = [
  ["waiting", () => t("Waiting for an opponent")],
  ["live", () => t("Playing now")],
  ["finished", () => t("Finished")],
  ["deserted", () => t("Nobody is there")],
];

/** @param {Message} room */
const about = (room) => `${isolated(room.words[0])} · ${allTerms(room.keys)}`;

/**
 * What a row says and offers. A new watcher, for one, changes nothing of it.
 * @param {Message} room
 */
const rowKey = (room) => `${activityOf(room)} ${whoIsThere(room)} ${about(room)}`;

export class RoomList {
  list = new KeptList(element("rooms"));
  /** @type {Message[]} as they were when the list was last arranged */
  shown = [];
  /** @type {WeakMap<Element, string>} the room of each row */
  names = new WeakMap();

  /**
   * @param {import("./session.js").Session} session
   * @param {import("./peek.js").Peek} peek
   */
  constructor(session, peek) {
    this.session = session;
    this.peek = peek;
    input("room-filter").addEventListener("input", () => session.changed());
    onSubmit("filtering", () => element("rooms").querySelector("button")?.focus());
  }

  /**
   * A row that is out of date stays in its place, and can't be pressed.
   * @param {Message} room
   */
  choices(room) {
    const { session } = this;
    const name = room.words[0];
    const now = session.listing.rooms.get(name);
    const disabled = !now || rowKey(now) !== rowKey(room);
    const activity = activityOf(room);
    const play = { label: t("Play"), primary: true, disabled, run: () => session.join(name, "") };
    return [
      ...(activity === "waiting" && hasSeatFor(room, session.name) ? [play] : []),
      ...(activity === "live" ? [{ label: t("Watch"), disabled: !now, run: () => session.visit(`WATCH ${name}`, "") }] : []),
      { label: t("Peek"), disabled: !now, run: () => this.peek.open(name) },
    ];
  }

  /** Takes in what has changed in the lobby. A tournament's finished games are on its own page. */
  arrange() {
    this.shown = [...this.session.listing.rooms.values()].filter(({ keys }) => !keys.tournament || keys.state === "playing");
  }

  /** @param {Message[]} rooms */
  showRows(rooms) {
    /** @type {[string, () => HTMLElement][]} */
    const items = [];
    /** @type {(Message | null)[]} */
    const rows = [];
    for (const [activity, heading] of HEADINGS) {
      const group = rooms.filter((room) => activityOf(room) === activity).slice(0, Math.max(ROOMS_SHOWN - items.length, 0));
      if (group.length === 0) continue;
      items.push([activity, () => make("li", "heading", make("h3", "", heading()))]);
      for (const room of group) items.push([rowKey(room), () => makeRow(whoIsThere(room), about(room), [])]);
      rows.push(null, ...group);
    }
    this.list.show(items);
    rows.forEach((room, index) => {
      const row = element("rooms").children[index];
      if (!room || !(row.lastChild instanceof HTMLElement)) return;
      this.names.set(row, room.words[0]);
      showChoices(row.lastChild, this.choices(room));
    });
  }

  /**
   * The keyboard stays with a room whose row is made anew. It goes to Peek, which commits to nothing.
   * @param {string} name
   */
  refocus(name) {
    const row = [...element("rooms").children].find((each) => this.names.get(each) === name);
    const peek = row?.querySelector("button:last-child:enabled");
    (peek instanceof HTMLElement ? peek : element("rooms")).focus({ preventScroll: true });
  }

  show() {
    const focused = document.activeElement;
    const focusedRoom = this.names.get(focused?.closest("li") ?? document.body);
    const words = searchWords(input("room-filter").value);
    const rooms = this.shown.filter((room) => matchesAll(words, `${whoIsThere(room)} ${about(room)}`));
    this.showRows(rooms);
    if (focusedRoom && (focused !== document.activeElement || focused?.matches(":disabled"))) this.refocus(focusedRoom);
    element("filtering").hidden = this.shown.length < ROOMS_THAT_NEED_A_FILTER && !input("room-filter").value && focused !== input("room-filter");
    setText("no-rooms", rooms.length > 0 ? "" : words.length > 0 ? t("No room matches.") : t("No room is open. Start a new game, and share its link."));
  }
}
