// The only way that anything enters the page: as elements, and as text.
import { rearrange } from "./steady.js";
import { t } from "./text.js";

const CLAIMED_NAME = /(\u2068\u2068[^\u2069]*\u2069\u2069)/;

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);
/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);
/** @param {string} id */
export const dialog = (id) => find(id, HTMLDialogElement);

/**
 * Gives each name that `marked` has wrapped a badge, which no characters in a name can imitate.
 * @param {Node | string} content
 * @returns {(Node | string)[]}
 */
function withBadges(content) {
  if (typeof content !== "string") return [content];
  return content.split(CLAIMED_NAME).flatMap((part, index) => {
    if (index % 2 === 0) return part ? [part] : [];
    const tick = make("span", "tick");
    const badge = make("span", "claimed", document.createTextNode(part), tick);
    badge.title = t("a claimed name");
    tick.setAttribute("role", "img");
    tick.setAttribute("aria-label", badge.title);
    return /** @type {(Node | string)[]} */ ([badge]);
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.flatMap(withBadges));
  return made;
}

/**
 * An element of an SVG picture.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * A name in another direction of writing must not reorder the text around it.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name.replace(/[\u2066-\u2069]/g, "")}\u2069`;

/**
 * A claimed name is isolated twice, so that it stays one within any sentence. The server lets these
 * characters into no name and no chat.
 * @param {string} name
 */
export const marked = (name) => `\u2068${isolated(name)}\u2069`;

/**
 * @param {Element} container
 * @param {string} text
 */
export function setContent(container, text) {
  if (container.textContent !== text) container.replaceChildren(...withBadges(text));
}

/**
 * @param {string} id
 * @param {string} text
 */
export const setText = (id, text) => setContent(element(id), text);

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  element(id).addEventListener("click", () => action());
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** @typedef {{label: string, run: () => unknown, primary?: boolean, disabled?: boolean, pressed?: boolean}} Choice */

/**
 * Keeps the buttons that stay, so that the keyboard's focus does too.
 * @param {HTMLElement} container
 * @param {Choice[]} choices
 */
export function showChoices(container, choices) {
  const old = [...container.querySelectorAll("button")];
  for (const gone of old) if (!choices.some((choice) => choice.label === gone.textContent)) gone.remove();
  choices.forEach((choice, index) => {
    const shown = old.find((kept) => kept.textContent === choice.label) ?? make("button", "", choice.label);
    shown.type = "button";
    shown.className = choice.primary ? "primary" : "";
    shown.disabled = choice.disabled ?? false;
    if (choice.pressed !== undefined) shown.setAttribute("aria-pressed", String(choice.pressed));
    shown.onclick = choice.run;
    if (container.children[index] !== shown) container.insertBefore(shown, container.children[index] ?? null);
  });
}

/** A list whose unchanged items stay in the page, so that the keyboard's focus does too. */
export class KeptList {
  /** @type {Map<string, HTMLElement>} */
  items = new Map();

  /** @param {HTMLElement} container */
  constructor(container) {
    this.container = container;
  }

  /** @param {[string, () => HTMLElement][]} wanted what each item shows, and how to make it */
  show(wanted) {
    const old = this.items;
    this.items = new Map(wanted.map(([shown, makeItem]) => {
      const key = document.documentElement.lang + shown;
      return [key, old.get(key) ?? makeItem()];
    }));
    for (const [key, item] of old) if (!this.items.has(key)) item.remove();
    [...this.items.values()].forEach((item, index) => {
      const there = this.container.children[index];
      if (there !== item) this.container.insertBefore(item, there ?? null);
    });
  }
}

/**
 * An item of a list of rooms or games.
 * @param {string} title
 * @param {string} about
 * @param {Choice[]} choices
 */
export function makeRow(title, about, choices) {
  const buttons = make("span", "line");
  showChoices(buttons, choices);
  return make("li", "", make("div", "", make("p", "", title), make("p", "faint", about)), buttons);
}

let noticeTimer = 0;
let noticeHolds = () => true;

/**
 * @param {string} text for a few seconds; empty takes the last one away
 * @param {() => boolean} [holds] it goes sooner if this becomes false
 */
export function notify(text, holds = () => true) {
  rearrange(() => element("notice").replaceChildren(...withBadges(text)));
  noticeHolds = holds;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => rearrange(() => setText("notice", "")), 3000 + 50 * text.length);
}

export function dropStaleNotice() {
  if (!noticeHolds()) notify("");
}

/** @param {string} text for a screen reader alone */
export function announce(text) {
  const announcer = element("announcer");
  announcer.append(make("p", "", text));
  while (announcer.children.length > 8) announcer.firstChild?.remove();
}
