// The protocol's lines and points.

/**
 * @typedef {object} Message
 * @property {string} line
 * @property {string} kind its first word
 * @property {string[]} words the rest
 * @property {Record<string, string | undefined>} keys those that are key=value; "-" is empty
 */

/** @typedef {{col: number, row: number}} Point counted from 0, with a1 at the bottom left */

/**
 * @param {string} line
 * @returns {Message}
 */
export function parse(line) {
  const [kind, ...words] = line.split(" ");
  /** @type {Message["keys"]} */
  const keys = Object.create(null);
  for (const word of words) {
    const [key, value] = word.split(/=(.*)/s);
    if (value !== undefined) keys[key] = value === "-" ? "" : value;
  }
  return { line, kind, words, keys };
}

/**
 * Of a line of chat.
 * @param {Message} message
 */
export const textOf = (message) => message.words.slice(1).join(" ");

/** @param {string | undefined} list */
export const listOf = (list) => (list && list !== "-" ? list.split(",") : []);

/** @param {Point} point */
export const pointName = (point) => String.fromCharCode(97 + point.col) + (point.row + 1);

/**
 * @param {string} name
 * @returns {Point}
 */
export const pointOf = (name) => ({ col: name.charCodeAt(0) - 97, row: Number(name.slice(1)) - 1 });

/**
 * What was typed, as one word of a command.
 * @param {string} text
 */
export const oneWord = (text) => text.trim().replace(/\s+/g, "_");

/**
 * Names that differ only in ASCII case are the same name.
 * @param {string} name
 */
export const nameKey = (name) => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** @param {string} key */
export const keyOption = (key) => (key ? ` key=${key}` : "");

/**
 * As name=value, without those that are empty.
 * @param {Message["keys"]} options
 */
export const optionWords = (options) =>
  Object.entries(options).filter(([, value]) => value).map((pair) => pair.join("=")).join(" ");

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase();

/**
 * What was typed into a search, parted wherever a name can't go on.
 * @param {string} text
 */
export const searchWords = (text) => text.split(/[\s,，、=＝#＃]+/).filter(Boolean);

/**
 * @param {string[]} words
 * @param {string} text
 */
export const matchesAll = (words, text) => words.every((word) => folded(text).includes(folded(word)));
