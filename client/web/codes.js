// The dialogs that show the code of a claimed name, and that take one.
import { named } from "./claims.js";
import { confirmFirst } from "./confirm.js";
import { dialog, element, input, isolated, make, onClick, setText } from "./dom.js";
import { browserMemory, savedCode } from "./memory.js";
import { refusal } from "./refusals.js";
import { openSheet } from "./sheet.js";
import { rearrange } from "./steady.js";
import { t } from "./text.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {Promise<boolean> | null} */
let asking = null;

const close = () => rearrange(() => dialog("sign-in").close());

onClick("sign-in-cancel", close);

/** @param {string} code */
function codeInWords(code) {
  if (!code) return [make("p", "", t("The name is yours, but this browser does not have its code."))];
  return [
    make("p", "", browserMemory.unsaved.has("codes") ? t("This browser can't keep the code, so write it down.")
      : t("This browser keeps the code, and signs in by itself.")),
    make("p", "secret", code),
    make("p", "faint", t("On another device, give this name and then the code. Whoever has the code can play as you.")),
    make("p", "faint", t("On a shared computer, write the code down, and forget it here before you go.")),
  ];
}

/** @param {Session} session of a visitor who is signed in */
export function showCode(session) {
  const { name } = session;
  const code = savedCode(name);
  const question = {
    text: code ? t("To be %s again, you will need the code %s. Forget it here?", isolated(name), code)
      : t("To be %s again, you will need its code. Sign out?", isolated(name)),
    verb: t("Forget the code"),
    applies: () => true,
  };
  const forget = () => confirmFirst(question, () => session.account.forget(name));
  openSheet(t("%s is your name on this server", named(name)), codeInWords(code), [{ label: question.verb, run: forget }]);
}

/**
 * @param {Session} session
 * @param {string} name
 * @returns {Promise<boolean>} whether the visitor has signed in
 */
export function askForCode({ account }, name) {
  asking ??= new Promise((resolve) => {
    const finish = (/** @type {boolean} */ signedIn) => {
      asking = null;
      input("sign-in-code").value = "";
      close();
      resolve(signedIn);
    };
    dialog("sign-in").onclose = () => dialog("sign-in").open || finish(false);
    element("sign-in-form").onsubmit = async (event) => {
      event.preventDefault();
      const reply = await account.signIn(name, input("sign-in-code").value.replace(/\s/g, ""));
      if (reply.ok) finish(await account.claim());
      else rearrange(() => setText("sign-in-trouble", refusal(reply)));
    };
    setText("sign-in-title", t("The name %s is claimed on this server", isolated(name)));
    setText("sign-in-trouble", "");
    rearrange(() => dialog("sign-in").showModal());
  });
  return asking;
}
