// The question that comes before a step that can't be taken back.
import { dialog, element, setText } from "./dom.js";
import { rearrange } from "./steady.js";

let stillApplies = () => true;

const close = () => rearrange(() => dialog("confirm").close());

/**
 * @param {object} question
 * @param {string} question.text
 * @param {string} question.verb the label of the button that confirms
 * @param {() => boolean} question.applies the dialog closes by itself once this is false
 * @param {() => unknown} action
 */
export function confirmFirst({ text, verb, applies }, action) {
  stillApplies = applies;
  setText("confirm-text", text);
  setText("confirm-yes", verb);
  element("confirm-no").onclick = close;
  element("confirm-yes").onclick = () => {
    close();
    if (applies()) action();
  };
  rearrange(() => dialog("confirm").showModal());
}

/**
 * The same, for a caller that also goes on after a no.
 * @param {Parameters<typeof confirmFirst>[0]} question
 * @returns {Promise<boolean>}
 */
export const agrees = (question) => new Promise((resolve) => {
  confirmFirst(question, () => resolve(true));
  dialog("confirm").onclose = () => dialog("confirm").open || resolve(false);
});

export function closeStaleQuestion() {
  if (!stillApplies()) dialog("confirm").close();
}
