// Which names are claimed, as far as the server's lines have said.
import { isolated, marked } from "./dom.js";
import { listOf, nameKey } from "./wire.js";

/** @type {Map<string, boolean>} */
const known = new Map();
/** CLAIMED comes just before each line of chat from a claimed name. */
let introduced = "";

/** @param {string} name */
export const isClaimed = (name) => known.get(nameKey(name)) ?? false;

/**
 * @param {string} name
 * @param {boolean} claimed
 */
export const setClaimed = (name, claimed) => known.set(nameKey(name), claimed);

/**
 * A person's name, as it is shown.
 * @param {string} name
 */
export const named = (name) => (isClaimed(name) ? marked(name) : isolated(name));

/** @param {import("./wire.js").Message["keys"]} room */
function noteSeats({ black, white, claimed, away }) {
  for (const name of [black, white]) {
    // A seat whose player is away may bear a name that someone else has claimed since.
    if (name && (listOf(claimed).includes(name) || !listOf(away).includes(name))) setClaimed(name, listOf(claimed).includes(name));
  }
}

/** @param {import("./wire.js").Message} message */
export function noteClaims({ kind, words, keys }) {
  const claimed = keys.claimed === "yes";
  if (["ROOM", "LISTED", "POSITION"].includes(kind)) noteSeats(keys);
  else if (kind === "PLACE") setClaimed(words[1], claimed);
  else if (kind === "CLAIMED" || kind === "RATING") setClaimed(words[0], true);
  else if (kind === "CHAT" || kind === "EARLIER") setClaimed(words[0], words[0] === introduced);
  else if (kind === "INVITED") setClaimed(keys.from ?? "", claimed);
  else if (kind === "OK" && words[0] === "PROFILE") setClaimed(words[1], claimed);
  else if (["PRESENT", "JOINED", "STANDING", "PLAYER"].includes(kind) && !keys.away) setClaimed(words[0], claimed);
  introduced = kind === "CLAIMED" ? words[0] : "";
}

/**
 * A finished game's line does not say which of its names are claimed.
 * @param {import("./link.js").Link} link
 * @param {import("./wire.js").Message[]} games
 */
export function lookUpPlayers(link, games) {
  const names = new Set(games.flatMap(({ keys }) => [keys.black ?? "", keys.white ?? ""]));
  const unknown = [...names].filter((name) => !known.has(nameKey(name)) && !/^guest\d+$/.test(name));
  return Promise.all(unknown.map((name) => link.ask(`PROFILE ${name}`)));
}
