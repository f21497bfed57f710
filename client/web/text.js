// The page's two languages. English text is its own key, as in po/, which the terminal shares.
import { browserMemory } from "./memory.js";
import { translations } from "./translations.js";

const chinese = translations.zh_CN;

let inChinese = (browserMemory.get("language") || navigator.language).startsWith("zh");

export const isChinese = () => inChinese;

/**
 * @param {string} text with %s, %d or %c for each value, and %% for %; a translation may reorder them, as in %2$s
 * @param {...(string | number)} values
 */
export function t(text, ...values) {
  const pattern = inChinese && Object.hasOwn(chinese, text) ? chinese[text] : text;
  let next = 0;
  return pattern.replace(/%%|%(?:(\d)\$)?[sdc]/g, (found, place) => (found === "%%" ? "%" : String(values[place ? place - 1 : next++])));
}

/**
 * Marks a text for the catalogue, where t() is called on it later.
 * @param {string} text
 */
export const N_ = (text) => text;

/** Translates what index.html marks with data-text and data-label. */
export function translatePage() {
  document.documentElement.lang = inChinese ? "zh-CN" : "en";
  for (const marked of document.querySelectorAll("[data-text]")) {
    const text = marked.getAttribute("data-text") || marked.textContent || "";
    marked.setAttribute("data-text", text);
    marked.textContent = t(text);
  }
  for (const marked of document.querySelectorAll("[data-label]")) {
    const label = marked.getAttribute("data-label") ?? "";
    marked.setAttribute("aria-label", t(label));
  }
}

export function switchLanguage() {
  inChinese = !inChinese;
  browserMemory.set("language", inChinese ? "zh" : "en");
  translatePage();
}
