// The console's tournaments: the form that makes one, and the powers over it.
import { goTo, returnTo } from "./back.js";
import { named } from "./claims.js";
import { showToken } from "./console-people.js";
import { element, isolated, KeptList, make, onClick } from "./dom.js";
import { pageLink } from "./links.js";
import { strayEquals } from "./refusals.js";
import { COLORS } from "./room.js";
import { openSheet } from "./sheet.js";
import { t } from "./text.js";
import { liveFirst, showTournaments } from "./tournament-list.js";
import { resultsOfRound, tableIn } from "./tournament-table.js";
import { outcomeOf, pairOf, statusOf, titleOf } from "./tournament-words.js";
import { optionWords } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./tournament-table.js").Table} Table */

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const FINISHED_SHOWN = 5;
const USUAL_CLOCK = "10+5";

/** @type {import("./options.js").Option[]} */
const SETTINGS = [
  { name: "tournament", values: "NAME", usual: "" },
  { name: "system", values: "swiss|roundrobin", usual: "swiss" },
  { name: "rounds", values: "1..50", usual: "" },
  { name: "games", values: "1|2", usual: "1" },
  { name: "pause", values: "manual|0|10|30|60|120|300|600", usual: "30" },
  { name: "noshow", values: "10|30|60|120|300|600", usual: "120" },
];

/**
 * @param {import("./session.js").Session} session
 * @returns {import("./form.js").Purpose}
 */
function tournamentForm(session) {
  const { house } = session;
  const time = house && house.time !== "none" ? house.time : USUAL_CLOCK;
  const assumed = { ...house, time, undo: "off", rated: "no" };
  return {
    title: () => t("New tournament"),
    action: () => t("Open it for entries"),
    note: () => t("Every lobby then offers it."),
    extras: SETTINGS,
    omitted: ["bot", "color", "partner", "key", "room"],
    shown: { ...assumed, tournament: "cup" },
    assumed,
    async confirm({ tournament, ...changes }) {
      if (!tournament) return session.remark(t("Give the tournament a name."));
      if (tournament.includes("=")) return session.remark(strayEquals());
      if ((await session.ask(`ADMIN tournament ${tournament} ${optionWords({ time, ...changes })}`)).ok) returnTo(session, "lobby");
    },
  };
}

export class TournamentsPart {
  list = new KeptList(element("console-tournaments"));

  /**
   * @param {import("./console.js").Console} console
   * @param {import("./form.js").Form} form
   */
  constructor(console, form) {
    this.console = console;
    onClick("new-tournament", () => form.open(tournamentForm(console.session)));
    onClick("console-wall", () => open("wall", "_blank", "noopener"));
  }

  /**
   * @param {string} name
   * @param {(table: Table) => void} use gets it as it is now
   */
  async withTable(name, use) {
    const table = tableIn(await this.console.session.ask(`TABLE ${name}`));
    if (table && this.console.session.screen === "console") use(table);
  }

  /** @param {string} name */
  chooseLevel(name) {
    openSheet(t("Enter the computer"), [make("p", "faint", t("It makes the number even."))], LEVELS.map((level) => this.console.choice(
      { label: t("Computer, level %d", level), command: `computer ${name} level=${level}`, done: t("The computer has entered %s.", isolated(name)) })));
  }

  /**
   * @param {Table} table
   * @param {string} round
   */
  chooseGame(table, round = table.heading.keys.round ?? "") {
    const [name] = table.heading.words;
    const others = [...new Set(table.results.map(({ words }) => words[0]))].filter((other) => other !== round);
    openSheet(t("Round %d of %s", round, isolated(name)), [], [
      ...resultsOfRound(table, round).filter(({ keys }) => keys.white)
        .map((game) => ({ label: t("%1$s: %2$s", pairOf(game), outcomeOf(game)), run: () => this.chooseResult(name, game) })),
      ...others.map((other) => ({ label: t("Round %d", other), run: () => this.chooseGame(table, other) })),
    ]);
  }

  /**
   * @param {string} name
   * @param {Message} game
   */
  chooseResult(name, game) {
    const { words: [round], keys } = game;
    const labels = [...COLORS.map((color) => [color, t("%s wins", named(keys[color] ?? ""))]), ["draw", t("Declare a draw")]];
    openSheet(pairOf(game), [
      make("p", "", t("So far: %s.", outcomeOf(game))),
      make("p", "faint", t("The table changes at once. Ratings and stored games stay as played.")),
    ], labels.map(([result, label]) => this.console.choice({
      label,
      command: `result ${name} ${optionWords({ round, player: keys.black, leg: keys.leg })} ${result}`,
      question: keys.result ? undefined : keys.room ? t("This game is running, and a result ends it.") : t("This game will not be played then."),
      done: t("Round %d, %s: %s.", round, pairOf(game), outcomeOf({ ...game, keys: { ...keys, result, by: keys.room ? "" : "ruling" } })),
    })));
  }

  /** @param {Table} table */
  chooseToWithdraw({ heading: { words: [name] }, places }) {
    openSheet(t("Withdraw a player"), [], places.filter(({ keys }) => keys.state !== "withdrawn").map(({ words: [, player] }) => ({
      label: named(player),
      run: () => this.console.use({
        label: t("Withdraw"),
        command: `withdraw ${name} ${player}`,
        question: t("Withdraw %s? A game that they are playing is lost.", named(player)),
        done: t("%s is withdrawn.", named(player)),
      }),
    })));
  }

  /** @param {Table} table */
  chooseToRenew({ places }) {
    openSheet(t("New token"), [], places.map(({ words: [, player] }) => ({ label: named(player), run: () => showToken(this.console, player) })));
  }

  /**
   * @param {Message} heading
   * @returns {import("./dom.js").Choice}
   */
  start({ words: [name], keys }) {
    const next = Number(keys.round) + 1;
    const label = t("Start round %d now", Math.min(next, keys.state === "open" ? 1 : Number(keys.rounds)));
    const power = { label, command: `start ${name}`, done: t("Round %d has begun.", next) };
    return { ...this.console.choice(power), primary: true, disabled: Number(keys.playing) > 0 };
  }

  /** @param {Table} table */
  open({ heading }) {
    const { words: [name], keys } = heading;
    const isLive = keys.state !== "over";
    const hasPlayers = isLive && keys.players !== "0";
    const finish = {
      label: t("Finish the tournament now"),
      command: `finish ${name}`,
      question: t("End %s now? Games that are running will not count.", isolated(name)),
      done: t("The tournament %s is over.", isolated(name)),
    };
    openSheet(titleOf(name), [make("p", "faint", statusOf(heading))], [
      isLive && this.start(heading),
      { label: t("The table"), run: () => goTo(this.console.session, pageLink("tournament", name)) },
      isLive && { label: t("Enter the computer"), run: () => this.chooseLevel(name) },
      keys.round !== "0" && { label: t("Give or correct a result"), run: () => this.withTable(name, (table) => this.chooseGame(table)) },
      hasPlayers && { label: t("Withdraw a player"), run: () => this.withTable(name, (table) => this.chooseToWithdraw(table)) },
      hasPlayers && { label: t("New token"), run: () => this.withTable(name, (table) => this.chooseToRenew(table)) },
      isLive && this.console.choice(finish),
    ].flatMap((choice) => choice || []));
  }

  show() {
    const all = liveFirst(this.console.lines.TOURNAMENT);
    const shown = all.slice(0, all.filter(({ keys }) => keys.state !== "over").length + FINISHED_SHOWN);
    showTournaments(this.list, shown, ({ words: [name] }) => [{ label: t("Manage"), run: () => this.withTable(name, (table) => this.open(table)) }]);
  }
}
