// The page's two languages. English text is its own key.
import { chinese } from "./chinese.js";
import { browserMemory } from "./memory.js";

let inChinese = (browserMemory.get("language") || navigator.language).startsWith("zh");

export const isChinese = () => inChinese;

/**
 * @param {string} text with {0}, {1} and so on for the values
 * @param {...(string | number)} values
 */
export function t(text, ...values) {
  const pattern = inChinese && Object.hasOwn(chinese, text) ? chinese[text] : text;
  return pattern.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/** Translates what index.html marks with data-text and data-label. */
export function translatePage() {
  document.documentElement.lang = inChinese ? "zh-CN" : "en";
  for (const marked of document.querySelectorAll("[data-text]")) {
    const text = marked.getAttribute("data-text") || marked.textContent || "";
    marked.setAttribute("data-text", text);
    marked.textContent = t(text);
  }
  for (const marked of document.querySelectorAll("[data-label]"))
    marked.setAttribute("aria-label", t(marked.getAttribute("data-label") ?? ""));
}

export function switchLanguage() {
  inChinese = !inChinese;
  browserMemory.set("language", inChinese ? "zh" : "en");
  translatePage();
}
