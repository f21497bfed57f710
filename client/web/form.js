// The new-game form. Its fields come from the server's own table of room options.
import { element, make, notify, onClick, onSubmit, showChoices } from "./dom.js";
import { browserMemory } from "./memory.js";
import { keyword } from "./narrate.js";
import { t } from "./text.js";
import { oneWord, parse } from "./wire.js";

/** @typedef {{name: string, values: string, initial: string}} Option */

const COMMON = ["bot", "size", "rule", "opening", "time", "color"];
const SET_BY_PRESETS = ["size", "win", "rule", "opening", "foul", "black_stones", "white_stones", "first"];
const NOT_REMEMBERED = ["key", "room", "bot"];
const CLOCKS = ["1+1", "3+2", "5+3", "10+5", "30+10"];
const USUAL_LEVEL = "3";

/** @returns {Record<string, string | undefined>} */
const labels = () => ({
  size: t("Board size"), win: t("In a row"), rule: t("Rule"), opening: t("Opening"),
  time: t("Clock: minutes+seconds"), undo: t("Undo"), foul: t("A forbidden move"),
  black_stones: t("Black stones to start with"), white_stones: t("White stones to start with"),
  first: t("First move"), bot: t("Opponent"), color: t("Your colour"),
  partner: t("Second player on this device"), key: t("Key, for a private room"), room: t("Room name"),
});

const presets = () => [
  [t("Gomoku"), ""], [t("Renju"), "rule=renju"], [t("Tournament"), "rule=standard opening=swap2"],
  [t("Big board"), "size=20"], [t("Tic-tac-toe"), "size=3"],
];

/**
 * Pairs of a value and its text, or none for an option that is typed. An empty value is left out.
 * @param {Option} option
 */
function choicesOf({ name, values, initial }) {
  const range = /^(\d+)\.\.(\d+)$/.exec(values)?.slice(1).map(Number);
  const words = range ? Array.from({ length: range[1] - range[0] + 1 }, (_, index) => String(range[0] + index))
    : values.includes("|") ? values.split("|") : [];
  if (name === "bot") return [["", t("A person")], ...words.map((level) => [level, t("Computer, level %d", level)])];
  return [...(words.length > 0 && !initial ? [["", t("Any")]] : []), ...words.map((word) => [word, keyword(word)])];
}

/** @param {Option} option */
function makeField(option) {
  const choices = choicesOf(option);
  if (choices.length > 0) return make("select", "", ...choices.map(([value, text]) => new Option(text, value)));
  const field = make("input", "");
  field.autocomplete = field.autocapitalize = "off";
  if (option.name === "time") field.setAttribute("list", "clocks");
  if (option.name === "time") field.placeholder = t("none; or 5+3");
  if (option.name === "win") field.placeholder = t("the usual");
  if (option.name.endsWith("_stones")) field.placeholder = option.values;
  return field;
}

async function fetchOptions() {
  const response = await fetch("options");
  if (!response.ok) throw new Error(response.statusText);
  return [...(await response.text()).trim().split("\n"), "room NAME"].map((line) => {
    const [name, values, initial = ""] = line.split(" ");
    // The server chooses the length of a line to fit the board.
    return { name, values, initial: name === "win" || initial === "-" || initial === "none" ? "" : initial };
  });
}

export class Form {
  /** @type {Option[]} */
  options = [];
  /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  fields = new Map();
  language = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    onClick("new-game", () => this.open(""));
    onClick("solo", () => this.open(browserMemory.get("level") || USUAL_LEVEL));
    onClick("cancel", () => session.show("lobby"));
    onSubmit("form", () => this.start());
  }

  /** @param {string} level */
  async open(level) {
    try {
      this.options = await fetchOptions();
    } catch {
      notify(t("There is no connection."));
      return;
    }
    const { keys } = parse(`game ${browserMemory.get("game")}`);
    this.build({ ...keys, bot: level, ...(level && keys.color === "both" ? { color: "", partner: "" } : {}) });
    this.session.show("form");
  }

  /** @param {Record<string, string | undefined>} values */
  build(values) {
    const rows = this.options.map((option) => {
      const field = makeField(option);
      field.name = option.name;
      field.value = values[option.name] ?? option.initial;
      this.fields.set(option.name, field);
      return { name: option.name, label: make("label", "", make("span", "", labels()[option.name] ?? option.name), field) };
    });
    const clocks = make("datalist", "", ...CLOCKS.map((clock) => new Option(clock)));
    clocks.id = "clocks";
    element("common-fields").replaceChildren(...COMMON.flatMap((name) => rows.find((row) => row.name === name)?.label ?? []), clocks);
    element("rare-fields").replaceChildren(...rows.filter((row) => !COMMON.includes(row.name)).map((row) => row.label));
    // What was remembered must not act unseen.
    element("form").querySelector("details")?.toggleAttribute("open", this.changes().some(([name]) => !COMMON.includes(name)));
    showChoices(element("presets"), presets().map(([label, words]) => ({ label, run: () => this.applyPreset(words) })));
    this.language = document.documentElement.lang;
  }

  /** @param {string} words */
  applyPreset(words) {
    const { keys } = parse(`preset ${words}`);
    for (const { name, initial } of this.options) {
      const field = this.fields.get(name);
      if (field && SET_BY_PRESETS.includes(name)) field.value = keys[name] ?? initial;
    }
  }

  /** The names and values that differ from the defaults. */
  changes() {
    return this.options.flatMap(({ name, initial }) => {
      const typed = this.fields.get(name)?.value.trim() ?? "";
      const value = name.endsWith("_stones") ? typed.replace(/[\s,，]+/g, ",")
        : name === "time" ? typed.replace(/\s/g, "") : oneWord(typed);
      return value && value !== initial ? [[name, value]] : [];
    });
  }

  start() {
    const changes = this.changes();
    const { room = "", key = "", bot } = Object.fromEntries(changes);
    const without = (/** @type {string[]} */ names) =>
      changes.filter(([name]) => !names.includes(name)).map((pair) => pair.join("=")).join(" ");
    browserMemory.set("game", without(NOT_REMEMBERED));
    if (bot) browserMemory.set("level", bot);
    return this.session.visit(`JOIN ${room} ${without(["room", "key"])}`, key);
  }

  show() {
    if (this.language !== document.documentElement.lang) this.build(Object.fromEntries(this.changes()));
  }
}
