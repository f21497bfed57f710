// The room options and presets, from the server's own tables, and the page's names for them.
import { keyword, terms } from "./narrate.js";
import { t } from "./text.js";
import { listOf, parse } from "./wire.js";

/** @typedef {import("./wire.js").Message["keys"]} Values by option */
/** @typedef {{name: string, values: string, usual: string}} Option `usual` is its default */
/** @typedef {{name: string, values: Values}} Preset */

const POINTS_NAMED = 6;

/** @param {string} route */
async function fetchLines(route) {
  const response = await fetch(route);
  if (!response.ok) throw new Error(response.statusText);
  return (await response.text()).trim().split("\n");
}

/** Filled before anything is shown. */
export const tables = { options: /** @type {Option[]} */ ([]), presets: /** @type {Preset[]} */ ([]) };

export async function loadTables() {
  const [options, presets] = await Promise.all(["options", "presets"].map(fetchLines));
  tables.options = [...options, "room NAME"].map((line) => {
    const [name, values, usual = ""] = line.split(" ");
    return { name, values, usual };
  });
  tables.presets = presets.map((line) => {
    const [name, values] = line.split("\t");
    return { name, values: parse(`preset ${values}`).keys };
  });
}

/** @param {string} name of an option */
export function optionLabel(name) {
  /** @type {Record<string, string | undefined>} */
  const labels = {
    size: t("Board size"), win: t("In a row"), rule: t("Rule"), opening: t("Opening"),
    time: t("Clock"), undo: t("Undo"), foul: t("Forbidden move"),
    black_stones: t("Black stones"), white_stones: t("White stones"),
    first: t("First move"), bot: t("Opponent"), rated: t("Rated"), color: t("Your colour"),
    partner: t("Second player on this device"), key: t("Key, for a private room"), room: t("Room name"),
    tournament: t("Name"), system: t("System"), rounds: t("Rounds"), games: t("Games for each pair"),
    pause: t("Pause, in seconds"), noshow: t("Seconds to wait for a missing player"),
  };
  return labels[name] ?? name;
}

/**
 * @param {string} name of an option
 * @param {string} value
 */
export function valueText(name, value) {
  if (value === "" || value === "-" || value === "none") return t("none");
  if (name === "size") return `${value}×${value}`;
  return name === "bot" ? t("Computer, level %d", value) : keyword(value);
}

/**
 * The options in which two games differ, in the form's words.
 * @param {Values} before
 * @param {Values} after
 */
export const differences = (before, after) => tables.options.flatMap(({ name, usual }) => {
  const [from, to] = [before, after].map((values) => valueText(name, values[name] ?? usual));
  return from === to ? [] : [{ name, label: optionLabel(name), from, to }];
});

/**
 * Null if there are none: the server then sends no HOUSE, or one with the usual values.
 * @param {import("./wire.js").Message | undefined} house
 */
export const houseRules = (house) => (house && differences({}, house.keys).length > 0 ? house.keys : null);

/**
 * All that is unusual about a game, for someone who is asked to play it.
 * @param {Values} options
 */
export function allTerms(options) {
  const summed = ["size", "win", "rule", "opening", "time", "bot", "rated", ...(options.rated === "yes" ? ["undo"] : [])];
  const rest = differences({}, options).filter(({ name }) => !summed.includes(name));
  const brief = (/** @type {string} */ value) => (listOf(value).length > POINTS_NAMED ? t("%d stones", listOf(value).length) : value);
  return [terms(options), ...rest.map(({ label, to }) => t("%1$s: %2$s", label, brief(to)))].join(" · ");
}
