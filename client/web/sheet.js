// A dialog that shows something, and offers what can be done with it.
import { dialog, element, onClick, setText, showChoices } from "./dom.js";
import { rearrange } from "./steady.js";

onClick("sheet-close", () => closeSheet());

/**
 * A choice closes it.
 * @param {string} title
 * @param {HTMLElement[]} body
 * @param {import("./dom.js").Choice[]} [choices]
 */
export function openSheet(title, body, choices = []) {
  rearrange(() => {
    setText("sheet-title", title);
    element("sheet-body").replaceChildren(...body);
    element("sheet-choices").replaceChildren();
    showChoices(element("sheet-choices"), choices.map((choice) => ({
      ...choice,
      run() {
        closeSheet();
        choice.run();
      },
    })));
    if (!dialog("sheet").open) dialog("sheet").showModal();
  });
}

export function closeSheet() {
  if (dialog("sheet").open) rearrange(() => dialog("sheet").close());
  element("sheet-body").replaceChildren(); // it may hold a code
}
