// The form of a game's options. setup.js says what it is opened for.
import { returnTo } from "./back.js";
import { element, make, onClick, onSubmit, setText } from "./dom.js";
import { keyword, ruleInWords, terms } from "./narrate.js";
import { allTerms, optionLabel, tables } from "./options.js";
import { t } from "./text.js";
import { oneWord } from "./wire.js";

/** @typedef {import("./options.js").Option} Option */
/** @typedef {import("./options.js").Preset} Preset */
/** @typedef {import("./options.js").Values} Values */

/**
 * @typedef {object} Purpose
 * @property {() => string} title
 * @property {() => string} action the label of the button that confirms
 * @property {string[]} omitted options, and choices such as "color=both", that do not apply
 * @property {Values} shown what the fields start with, where that is not the default
 * @property {Values} assumed what the server takes for an option that is left out, likewise
 * @property {Option[]} [extras] fields that are no options of a room, and come first
 * @property {boolean} [makesRoom] house rules then fill in what is left out
 * @property {() => string} [note]
 * @property {(changes: Record<string, string>) => unknown} confirm gets what must be said
 */

/** With the presets, all that a beginner sees. */
const BASIC = ["bot", "color", "time"];
const CLOCKS = ["1+1", "3+2", "5+3", "10+5", "30+10"];

/**
 * A field is left empty for "no value".
 * @param {string} value
 */
const asShown = (value) => (value === "-" || value === "none" ? "" : value);

/**
 * An empty `win` lets the server choose a length that fits the board.
 * @param {Option} option
 * @param {Values} values
 */
const valueIn = ({ name, usual }, values) => asShown(values[name] ?? (name === "win" ? "" : usual));

/**
 * Pairs of a value and its text, or none for an option that is typed.
 * @param {Option} option
 */
function choicesOf({ name, values, usual }) {
  const range = /^(\d+)\.\.(\d+)$/.exec(values)?.slice(1).map(Number);
  const words = range ? Array.from({ length: range[1] - range[0] + 1 }, (_, index) => String(range[0] + index))
    : values.includes("|") ? values.split("|") : [];
  if (name === "bot") return [["", t("A person")], ...words.map((level) => [level, t("Computer, level %d", level)])];
  if (name === "rounds") return [["", t("As needed")], ...words.map((count) => [count, count])];
  return [...(words.length > 0 && !asShown(usual) ? [["", t("Any")]] : []), ...words.map((word) => [word, keyword(word)])];
}

/**
 * @param {Option} option
 * @param {string[]} omitted
 */
function makeField(option, omitted) {
  const choices = choicesOf(option).filter(([value]) => !omitted.includes(`${option.name}=${value}`));
  if (choices.length > 0) return make("select", "", ...choices.map(([value, text]) => new Option(text, value)));
  const field = make("input", "");
  field.autocomplete = field.autocapitalize = "off";
  if (option.name === "time") field.setAttribute("list", "clocks");
  if (option.name === "time") field.placeholder = t("none; or minutes+seconds: 5+3");
  if (option.name === "win") field.placeholder = t("the usual");
  if (option.name.endsWith("_stones")) field.placeholder = option.values;
  return field;
}

/** @param {Values} values */
const canBeRated = ({ bot, color }) => !bot && color !== "both";
/** @param {Values} values */
const isRated = (values) => values.rated === "yes" && canBeRated(values);
/**
 * @param {Values} values
 * @returns {Values} those that follow from them, and are not the default
 */
const implied = (values) => (isRated(values) ? { undo: "off" } : {});

/**
 * When an option means anything. Otherwise its field is hidden, and what it holds is not sent.
 * @type {Record<string, ((values: Values) => boolean) | undefined>}
 */
const APPLIES = {
  partner: ({ color, bot }) => color === "both" && !bot,
  foul: ({ rule }) => rule === "renju",
  rated: canBeRated,
  undo: (values) => !isRated(values),
  black_stones: (values) => values.opening === "free" && !isRated(values),
  white_stones: (values) => values.opening === "free" && !isRated(values),
  first: ({ opening }) => opening === "free",
  rounds: ({ system }) => system === "swiss",
};

export class Form {
  /** @type {Purpose | null} */
  purpose = null;
  /** @type {Option[]} */
  options = [];
  /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  fields = new Map();
  basic = BASIC;
  winWasTyped = false;
  language = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    onClick("cancel", () => returnTo(session, session.room ? "room" : "lobby"));
    onSubmit("form", () => this.purpose && this.confirm(this.purpose));
    element("form").addEventListener("input", ({ target }) => this.followEdit(target));
    element("form").addEventListener("keydown", (event) => {
      // On a list of choices, browsers differ: Enter opens it, confirms, or does nothing.
      if (event.key !== "Enter" || !(event.target instanceof HTMLSelectElement)) return;
      event.preventDefault();
      element("start").click();
    });
  }

  /** @param {Purpose} purpose */
  open(purpose) {
    const { extras = [] } = purpose;
    this.purpose = purpose;
    this.options = [...extras, ...tables.options.filter(({ name }) => !purpose.omitted.includes(name))];
    this.basic = [...extras.map(({ name }) => name), ...BASIC, ...(this.session.account.isSignedIn ? ["rated"] : [])];
    this.winWasTyped = false;
    this.build(purpose, purpose.shown);
    element("form").querySelector("details")?.toggleAttribute("open", this.hasUnseenChoice());
    this.session.show("form");
  }

  /**
   * @param {Purpose} purpose
   * @param {Values} values
   */
  build(purpose, values) {
    this.fields = new Map(this.options.map((option) => {
      const field = makeField(option, purpose.omitted);
      field.name = option.name;
      field.value = valueIn(option, values);
      return [option.name, field];
    }));
    const row = (/** @type {string} */ name) => {
      const field = this.fields.get(name);
      return field ? [make("label", name, make("span", "", optionLabel(name)), field)] : [];
    };
    const clocks = make("datalist", "", ...CLOCKS.map((clock) => new Option(clock)));
    clocks.id = "clocks";
    element("common-fields").replaceChildren(...this.basic.flatMap(row), clocks);
    element("rare-fields").replaceChildren(...[...this.fields.keys()].filter((name) => !this.basic.includes(name)).flatMap(row));
    element("presets").replaceChildren(...tables.presets.map((preset) => this.makePreset(preset)));
    setText("form-title", purpose.title());
    setText("start", purpose.action());
    this.language = document.documentElement.lang;
  }

  /** @param {Preset} preset */
  makePreset(preset) {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "preset" });
    radio.addEventListener("input", () => {
      for (const [name, field] of this.fields) field.value = preset.values[name] === undefined ? field.value : asShown(preset.values[name]);
      this.winWasTyped = false;
      this.session.changed();
    });
    return make("label", "", radio, make("span", "", t(preset.name)));
  }

  /**
   * A length of line that came with a preset or an earlier game may not suit another board.
   * @param {EventTarget | null} field
   */
  followEdit(field) {
    const win = this.fields.get("win");
    this.winWasTyped ||= field === win;
    if (win && field === this.fields.get("size") && !this.winWasTyped) win.value = "";
    this.session.changed();
  }

  /** @returns {Record<string, string>} as a command takes them; empty for none */
  get entries() {
    return Object.fromEntries([...this.fields].map(([name, field]) => {
      const typed = field.value.trim();
      if (name.endsWith("_stones")) return [name, typed.replace(/[\s,，]+/g, ",")];
      return [name, name === "time" ? typed.replace(/\s/g, "") : oneWord(typed)];
    }));
  }

  /** @returns {Record<string, string>} the entries, with the default for each that does not apply */
  get values() {
    const { entries } = this;
    return Object.fromEntries(this.options.map((option) =>
      [option.name, APPLIES[option.name]?.(entries) === false ? valueIn(option, implied(entries)) : entries[option.name]]));
  }

  /** The computer needs a side of its own, and so "both" is no choice against it. */
  hideWhatDoesNotApply() {
    const color = this.fields.get("color");
    const both = color?.querySelector("[value=both]");
    if (color && both instanceof HTMLOptionElement) {
      both.disabled = both.hidden = Boolean(this.entries.bot);
      if (both.disabled && both.selected) color.value = "";
    }
    const { entries } = this;
    for (const [name, field] of this.fields) field.parentElement?.toggleAttribute("hidden", APPLIES[name]?.(entries) === false);
  }

  /** The one whose values the fields hold, if any. */
  get preset() {
    const { values } = this;
    return tables.presets.find((preset) => Object.entries(preset.values)
      .every(([name, value]) => values[name] === value || (name === "win" && !values.win)));
  }

  /**
   * @param {Values} base
   * @returns {Record<string, string>}
   */
  changes(base) {
    const { values } = this;
    const changed = this.options.filter((option) => values[option.name] !== valueIn(option, base));
    return Object.fromEntries(changed.flatMap(({ name, usual }) =>
      (name === "win" && !values.win ? [] : [[name, values[name] || usual]])));
  }

  /**
   * A usual value must be named where the house has another.
   * @param {Purpose} purpose
   */
  confirm({ confirm, assumed, makesRoom }) {
    const house = makesRoom && this.session.house;
    confirm({ ...(house ? this.changes(house) : {}), ...this.changes(assumed) });
  }

  /** What the form starts with must not act from behind "More options". */
  hasUnseenChoice() {
    const usual = { ...this.preset?.values, ...implied(this.entries), ...(this.purpose?.extras ? { undo: "off" } : {}) };
    return !this.preset || Object.keys(this.changes(usual)).some((name) => !this.basic.includes(name));
  }

  show() {
    if (this.purpose && this.language !== document.documentElement.lang) this.build(this.purpose, this.entries);
    this.hideWhatDoesNotApply();
    const { preset, purpose } = this;
    const house = purpose?.makesRoom && this.session.house;
    setText("form-note", house ? t("House rules: %s. You can choose others.", allTerms(house)) : purpose?.note?.() ?? "");
    element("presets").querySelectorAll("input").forEach((radio, index) => (radio.checked = tables.presets[index] === preset));
    setText("preset-terms", preset ? `${terms(preset.values)} — ${ruleInWords(preset.values)}` : t("Your own rules, as set below."));
  }
}
