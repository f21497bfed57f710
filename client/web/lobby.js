// The screen of the lobby.
import { element, input, isolated, make, onSubmit, showChoices } from "./dom.js";
import { savedSeats } from "./memory.js";
import { terms } from "./narrate.js";
import { t } from "./text.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./wire.js").Message} Message */

const ROOMS_SHOWN = 200;

/** @param {Message} room */
export const hasFreeSeat = (room) => room.keys.state === "waiting";

/** @param {Message} room */
export function whoIsThere({ keys: { black = "", white = "", away } }) {
  if (away && !(black && white)) return t("%s has lost the connection.", isolated(away));
  return black && white ? t("%s against %s", isolated(black), isolated(white)) : t("%s is waiting", isolated(black || white));
}

export class Lobby {
  /** @type {Map<string, HTMLElement>} by what it shows, so that an unchanged row keeps the focus */
  rows = new Map();
  shownName = "";

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    onSubmit("naming", () => input("name").blur());
    input("name").addEventListener("change", async () => {
      await session.rename(input("name").value);
      input("name").value = session.name;
    });
  }

  /** @param {Message} room */
  makeRow(room) {
    const name = room.words[0];
    const buttons = make("span", "line");
    showChoices(buttons, [
      ...(hasFreeSeat(room) ? [{ label: t("Play"), primary: true, run: () => this.session.visit(`JOIN ${name}`, "") }] : []),
      { label: t("Watch"), run: () => this.session.visit(`WATCH ${name}`, "") },
    ]);
    const about = make("p", "faint", `${isolated(name)} · ${terms(room.keys)}`);
    return make("li", "", make("div", "", make("p", "", whoIsThere(room)), about), buttons);
  }

  showRooms() {
    const list = element("rooms");
    const rooms = [...this.session.rooms.values()].sort((a, b) => Number(hasFreeSeat(b)) - Number(hasFreeSeat(a)));
    const old = this.rows;
    this.rows = new Map(rooms.slice(0, ROOMS_SHOWN).map((room) => {
      const key = document.documentElement.lang + room.line;
      return [key, old.get(key) ?? this.makeRow(room)];
    }));
    for (const [key, row] of old) if (!this.rows.has(key)) row.remove();
    [...this.rows.values()].forEach((row, index) => {
      if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
    });
    element("no-rooms").hidden = rooms.length > 0;
  }

  show() {
    const { session } = this;
    if (this.shownName !== session.name) input("name").value = this.shownName = session.name;
    const mayExist = (/** @type {import("./memory.js").Seat} */ seat) => seat.key || session.rooms.has(seat.room);
    showChoices(element("seats"), savedSeats().filter(mayExist).map((seat) => ({
      label: t("Return to %s as %s", isolated(seat.room), isolated(seat.name)),
      run: () => session.returnTo(seat),
    })));
    this.showRooms();
  }
}
