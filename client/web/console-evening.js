// What the console does for everyone at once: announcements, house rules, and the link to join by.
import { returnTo } from "./back.js";
import { element, input, make, onClick, onSubmit, setText } from "./dom.js";
import { linkTo } from "./links.js";
import { allTerms } from "./options.js";
import { localWarning, makeQr } from "./qr.js";
import { openSheet } from "./sheet.js";
import { t } from "./text.js";
import { optionWords } from "./wire.js";

/**
 * @param {import("./session.js").Session} session
 * @returns {import("./form.js").Purpose}
 */
function houseRulesForm(session) {
  const house = session.house ?? {};
  return {
    title: () => t("House rules"),
    action: () => t("Set them"),
    note: () => t("New rooms start from these. Players can still change them."),
    omitted: ["bot", "color", "partner", "key", "room"],
    shown: house,
    assumed: house,
    confirm: async (changes) => (await session.ask(`ADMIN house ${optionWords(changes)}`)).ok && returnTo(session, "lobby"),
  };
}

function showLink() {
  const link = linkTo({ key: "" });
  openSheet(t("Join from a phone"), [
    makeQr(link),
    make("p", "secret long", link),
    make("p", "faint", localWarning() || t("Point the phone's camera at the code. The phone must be on this network.")),
  ]);
}

export class EveningPart {
  /**
   * @param {import("./console.js").Console} console
   * @param {import("./form.js").Form} form
   */
  constructor(console, form) {
    this.session = console.session;
    onSubmit("announcing", async () => {
      const power = { label: t("Announce"), command: `say ${input("announcement").value}`, done: t("It is announced to everyone.") };
      if (await console.use(power)) input("announcement").value = "";
    });
    onClick("house-change", () => form.open(houseRulesForm(this.session)));
    onClick("house-clear", () => console.use({
      label: t("Drop the house rules"),
      command: "house none",
      question: t("Drop the house rules? New rooms then start from the usual ones."),
      done: t("There are no house rules."),
    }));
    onClick("console-link", showLink);
  }

  show() {
    const { house } = this.session;
    setText("house", house ? t("New rooms start from: %s.", allTerms(house)) : t("There are no house rules."));
    element("house-clear").hidden = !house;
  }
}
