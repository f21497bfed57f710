// The links to a room, a finished game and a page of results. A fragment never reaches a server, so it can hold a key.
import { notify } from "./dom.js";
import { t } from "./text.js";
import { oneWord } from "./wire.js";

/** @param {string} name */
const linkedWord = (name) => oneWord(new URLSearchParams(location.hash.slice(1)).get(name) ?? "");

/** The room that the address bar names. */
export const linkedRoom = () => ({ room: linkedWord("room"), key: linkedWord("key") });

/** The finished game that it names, or 0. */
export const linkedGame = () => ({ game: /^\d{1,15}$/.test(linkedWord("game")) ? Number(linkedWord("game")) : 0, key: linkedWord("key") });

/**
 * Takes a secret out of the address bar, where others could see it, and Back or a copied link would bring it up.
 * @param {string} name
 * @param {string} [rest] what the bar shows after its # instead; by default, the other words
 */
export function takeSecret(name, rest) {
  const secret = linkedWord(name);
  const others = new URLSearchParams(location.hash.slice(1));
  others.delete(name);
  if (secret) history.replaceState(history.state, "", `#${rest ?? others}`);
  return secret;
}

/** The screen of each word with which a page's link starts. */
const PAGES = new Map([
  ["standings", "standings"], ["ratings", "standings"], ["player", "player"], ["console", "console"],
  ["tournaments", "tournaments"], ["tournament", "tournament"], ["crosstable", "tournament"],
]);

/** The page that it names, as in #player=ann, or null. */
export function linkedPage() {
  const [kind] = location.hash.slice(1).split("=");
  const screen = PAGES.get(kind);
  return screen ? { screen, kind, word: linkedWord(kind) } : null;
}

/**
 * @param {string} kind
 * @param {string} word
 */
export const pageLink = (kind, word) => `#${new URLSearchParams({ [kind]: word })}`;

/** @param {{room?: string, game?: number, key: string}} place a room, or else a finished game */
export function linkTo({ room, game, key }) {
  const words = new URLSearchParams(room ? { room } : { game: String(game) });
  if (key) words.set("key", key);
  return location.origin + location.pathname + (room || game ? `#${words}` : "");
}

/**
 * The clipboard's newer interface is only for https, which a LAN seldom has.
 * @param {HTMLInputElement} field
 */
export function copyLink(field) {
  field.select();
  notify(document.execCommand("copy") ? t("The link is copied.") : t("Copy the selected link."));
}
