// The console's rarer chores, and the server's figures.
import { freeing } from "./console-people.js";
import { input, notify, onClick, onSubmit, setText } from "./dom.js";
import { dateInWords, time } from "./narrate.js";
import { t } from "./text.js";
import { oneWord } from "./wire.js";

/** @param {import("./wire.js").Message} status */
const figures = ({ keys }) => [
  [t("Connected"), keys.clients], [t("Rooms"), keys.rooms], [t("Running games"), keys.playing], [t("Games begun"), keys.games],
  [t("Claimed names"), keys.claims], [t("Bans"), keys.bans], [t("Running for"), time(Number(keys.uptime) * 1000).replace(".0", "")],
].map(([label = "", figure = ""]) => t("%1$s: %2$s", label, figure)).join("\n");

export class UpkeepPart {
  /** @param {import("./console.js").Console} console */
  constructor(console) {
    this.console = console;
    onSubmit("freeing", async () => (await console.use(freeing(oneWord(input("freed-name").value)))) && (input("freed-name").value = ""));
    onSubmit("pruning", () => this.prune());
    onSubmit("noting", async () => {
      const power = { label: t("Write it"), command: `note ${input("log-line").value}`, done: t("It is in the server's log.") };
      if (await console.use(power)) input("log-line").value = "";
    });
    onClick("console-leave", async () => {
      const { admin } = console.session;
      if (await admin.confirms(t("Give up the host's powers in this tab? The console's link gives them back."), t("Sign out"))) admin.logOut();
    });
  }

  /** Says how many first. The day begins by the host's clock. */
  async prune() {
    const before = Math.max(new Date(`${input("prune-date").value}T00:00`).getTime() / 1000, 0);
    const date = dateInWords(String(before));
    const counted = await this.console.session.ask(`ADMIN prune before=${before}`);
    const count = Number(counted.closing.keys.games);
    if (!counted.ok) return;
    if (count === 0) return notify(t("No game ended before %s.", date));
    await this.console.use({
      label: t("Remove old games"),
      command: `prune before=${before} force=yes`,
      question: t("Remove the games that ended before %s (%d)? Standings and ratings stay.", date, count),
      done: t("The games that ended before %s are removed (%d).", date, count),
    });
  }

  show() {
    setText("console-status", this.console.lines.STATUS.map(figures).join(""));
  }
}
