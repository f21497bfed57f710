// The screen of the lobby.
import { element, input, isolated, KeptList, make, makeRow, onClick, onSubmit, setText, showChoices } from "./dom.js";
import { activityOf, hasSeatFor } from "./listing.js";
import { savedSeats } from "./memory.js";
import { terms, whoIsThere } from "./narrate.js";
import { computerGame, invitationTo, newGame } from "./setup.js";
import { t } from "./text.js";

/** @typedef {import("./listing.js").Activity} Activity */
/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./wire.js").Message} Message */

const ROOMS_SHOWN = 200;
const PEOPLE_SHOWN = 200;

/** @type {[Activity, () => string][]} in the order shown */
const HEADINGS = [
  ["waiting", () => t("Waiting for an opponent")],
  ["live", () => t("Playing now")],
  ["finished", () => t("Finished")],
  ["deserted", () => t("Nobody is there")],
];

export class Lobby {
  rooms = new KeptList(element("rooms"));
  shownName = "";

  /**
   * @param {Session} session
   * @param {import("./form.js").Form} form
   * @param {import("./peek.js").Peek} peek
   */
  constructor(session, form, peek) {
    this.session = session;
    this.form = form;
    this.peek = peek;
    onClick("new-game", () => form.open(newGame(session)));
    onClick("solo", () => form.open(computerGame(session)));
    onSubmit("naming", () => input("name").blur());
    input("name").addEventListener("change", async () => {
      await session.rename(input("name").value);
      input("name").value = session.name;
    });
  }

  /** @param {Message} room */
  makeRow(room) {
    const { session } = this;
    const name = room.words[0];
    const activity = activityOf(room);
    const play = { label: t("Play"), primary: true, run: () => session.visit(`JOIN ${name}`, "") };
    return makeRow(whoIsThere(room), `${isolated(name)} · ${terms(room.keys)}`, [
      ...(activity === "waiting" && hasSeatFor(room, session.name) ? [play] : []),
      ...(activity === "live" ? [{ label: t("Watch"), run: () => session.visit(`WATCH ${name}`, "") }] : []),
      { label: t("Peek"), run: () => this.peek.open(name) },
    ]);
  }

  showRooms() {
    const { listing, name } = this.session;
    /** @type {[string, () => HTMLElement][]} */
    const items = [];
    for (const [activity, heading] of HEADINGS) {
      const rooms = [...listing.rooms.values()].filter((room) => activityOf(room) === activity);
      const shown = rooms.slice(0, Math.max(ROOMS_SHOWN - items.length, 0));
      if (shown.length > 0) items.push([activity, () => make("li", "heading", make("h3", "", heading()))]);
      for (const room of shown) items.push([`${hasSeatFor(room, name)} ${room.line}`, () => this.makeRow(room)]);
    }
    this.rooms.show(items);
    element("no-rooms").hidden = items.length > 0;
  }

  showPeople() {
    const { session } = this;
    const others = [...session.listing.people].filter((name) => name !== session.name);
    showChoices(element("people"), others.slice(0, PEOPLE_SHOWN).map((name) => ({
      label: isolated(name),
      run: () => this.form.open(invitationTo(session, name)),
    })));
    setText("people-note", others.length > 0 ? t("Choose someone to invite.") : t("There is nobody to invite yet."));
    element("unnamed").hidden = session.listing.people.has(session.name);
  }

  show() {
    const { session } = this;
    if (this.shownName !== session.name) input("name").value = this.shownName = session.name;
    const mayExist = (/** @type {import("./memory.js").Seat} */ seat) => seat.key || session.listing.rooms.has(seat.room);
    showChoices(element("seats"), savedSeats().filter(mayExist).map((seat) => ({
      label: t("Return to %s as %s", isolated(seat.room), isolated(seat.name)),
      run: () => session.returnTo(seat),
    })));
    this.showPeople();
    this.showRooms();
  }
}
