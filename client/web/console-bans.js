// The console's list of bans.
import { bansOf } from "./console-people.js";
import { element, input, isolated, KeptList, onSubmit } from "./dom.js";
import { dateInWords } from "./narrate.js";
import { openSheet } from "./sheet.js";
import { t } from "./text.js";
import { oneWord } from "./wire.js";

export class BansPart {
  list = new KeptList(element("console-bans"));

  /** @param {import("./console.js").Console} console */
  constructor(console) {
    this.console = console;
    onSubmit("banning", () => {
      const address = oneWord(input("ban-address").value);
      openSheet(t("Ban of %s", isolated(address)), [], bansOf(address).map((power) => ({
        label: power.label,
        run: async () => (await console.use(power)) && (input("ban-address").value = ""),
      })));
    });
  }

  show() {
    this.console.showRows(this.list, this.console.lines.BANNED.map(({ words: [address], keys }) => ({
      title: [keys.name && isolated(keys.name), address].filter(Boolean).join(" · "),
      about: keys.until ? t("until %s", dateInWords(keys.until)) : t("with no end"),
      action: t("Lift the ban"),
      run: () => this.console.use({ label: t("Lift the ban"), command: `unban ${address}`, done: t("The ban of %s is lifted.", address) }),
    })), t("Nobody is banned."));
  }
}
