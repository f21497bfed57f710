// The console's list of people, and the powers over one of them.
import { named } from "./claims.js";
import { element, isolated, KeptList, make } from "./dom.js";
import { linkTo, pageLink } from "./links.js";
import { makeQr } from "./qr.js";
import { openSheet } from "./sheet.js";
import { t } from "./text.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./admin.js").Power} Power */

/** @param {Message} person */
function about({ keys }) {
  const room = isolated(keys.room ?? "");
  const place = keys.away ? t("away from room %s", room) : keys.room ? t("in room %s", room) : t("in the lobby");
  return [place, keys.address, keys.muted && t("muted"), keys.admin && t("host")].filter(Boolean).join(" · ");
}

/**
 * @param {string} name or an address
 * @returns {Power[]}
 */
export const bansOf = (name) => [
  [t("Ban for an hour"), " minutes=60", t("Ban %s for an hour? Everyone at that address is removed, and loses a running game.", named(name))],
  [t("Ban with no end"), "", t("Ban %s with no end? Everyone at that address is removed, and loses a running game.", named(name))],
].map(([label, option, question]) => ({ label, question, command: `ban ${name}${option}`, done: t("%s is banned.", named(name)) }));

/**
 * @param {string} name
 * @returns {Power}
 */
export const freeing = (name) => ({
  label: t("Free the name"),
  command: `unclaim ${name}`,
  question: t("Free the name %s? Its code stops working, and its ratings are deleted.", isolated(name)),
  done: t("The name %s is free again.", isolated(name)),
});

/**
 * @param {Message} person
 * @returns {Power[]}
 */
function powersOver({ words: [name], keys }) {
  const shown = named(name);
  return [
    keys.muted ? { label: t("Unmute"), command: `unmute ${name}`, done: t("%s is no longer muted.", shown) }
      : { label: t("Mute"), command: `mute ${name}`, done: t("%s is muted.", shown) },
    {
      label: t("Kick"),
      command: `kick ${name}`,
      question: t("Kick %s? They lose a running game, and can come back.", shown),
      done: t("%s is removed from the server.", shown),
    },
    ...(keys.address ? bansOf(name) : []),
    ...(keys.claimed ? [freeing(name)] : []),
  ];
}

/**
 * Makes a new one for a seat, or for an entry in a tournament.
 * @param {import("./console.js").Console} console
 * @param {string} name
 */
export async function showToken(console, name) {
  const question = t("Make a new token for the seat of %s? The old one stops working.", named(name));
  const reply = await console.use({ label: t("New token"), command: `token ${name}`, question, done: "" });
  if (!reply) return;
  const { room = "", tournament = "", token = "" } = reply.closing.keys;
  openSheet(t("The seat of %s in %s", named(name), isolated(room || tournament)), [
    make("p", "faint", t("Show this only to them. A phone takes the seat by this code, and netcat by this line.")),
    makeQr(`${linkTo({ room, key: "" })}${room ? "" : pageLink("tournament", tournament)}&seat=${token}`),
    make("p", "secret long", `RESUME ${token}`),
  ]);
}

export class PeoplePart {
  list = new KeptList(element("console-people"));

  /** @param {import("./console.js").Console} console */
  constructor(console) {
    this.console = console;
  }

  /** @param {Message} person */
  open(person) {
    const [name] = person.words;
    const room = this.console.lines.LISTED.find(({ words }) => words[0] === person.keys.room);
    const isSeated = [room?.keys.black, room?.keys.white].includes(name);
    openSheet(named(name), [make("p", "faint", about(person))], [
      ...powersOver(person).map((power) => this.console.choice(power)),
      ...(isSeated ? [{ label: t("New token"), run: () => showToken(this.console, name) }] : []),
    ]);
  }

  show() {
    const { lines, session } = this.console;
    const others = lines.PLAYER.filter(({ words }) => words[0] !== session.name);
    this.console.showRows(this.list, others.map((person) =>
      ({ title: named(person.words[0]), about: about(person), action: t("Manage"), run: () => this.open(person) })), t("Nobody else is connected."));
  }
}
