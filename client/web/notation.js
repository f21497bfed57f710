// How points are written for the visitor: as h8, or as "8 8" for one who types them so.
import { pointOf } from "./wire.js";

let inNumbers = false;

export const usesNumbers = () => inNumbers;

/**
 * Whichever way the point is typed becomes the way that points are written.
 * @param {string} typed in lower case
 * @returns {import("./wire.js").Point | null}
 */
export function readPoint(typed) {
  const [, letter, number, row] = /^\(?(?:([a-z])[\s,]*|([1-9]\d?)[\s,]+)([1-9]\d?)\)?$/.exec(typed) ?? [];
  if (!row) return null;
  inNumbers = !letter;
  return letter ? pointOf(letter + row) : { col: Number(number) - 1, row: Number(row) - 1 };
}

/** @param {number} col */
export const columnText = (col) => (inNumbers ? String(col + 1) : String.fromCharCode(97 + col));

/** @param {string} name as the server writes it */
export const pointText = (name) => (inNumbers ? `${columnText(pointOf(name).col)} ${name.slice(1)}` : name);
