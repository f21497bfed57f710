// The screen of a room.
import { Aim } from "./aim.js";
import { Board } from "./board.js";
import { confirmFirst } from "./confirm.js";
import { announce, element, input, KeptList, make, onClick, setText, showChoices } from "./dom.js";
import { copyLink, linkTo } from "./links.js";
import * as narrate from "./narrate.js";
import { offerInWords, Offers } from "./offers.js";
import { openingInWords } from "./openings.js";
import { allTerms } from "./options.js";
import { showCards } from "./players.js";
import { localWarning, makeQr } from "./qr.js";
import { downloadGame } from "./records.js";
import { otherColor } from "./room.js";
import { rematchIn } from "./setup.js";
import { disturb, rearrange } from "./steady.js";
import { cardsOf, pictureOf } from "./table.js";
import { t } from "./text.js";
import { statusOf } from "./tournament-words.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./dom.js").Choice} Choice */

const MOST_FIFTH_MOVES = 8;
const MOVES_THAT_END_ABORTING = 2;

export class GameScreen {
  sharing = false;
  qr = new KeptList(element("qr"));
  ratings = new KeptList(element("ratings"));

  /**
   * @param {import("./session.js").Session} session
   * @param {import("./form.js").Form} form
   * @param {import("./replay.js").Replay} replay
   */
  constructor(session, form, replay) {
    this.replay = replay;
    this.session = session;
    this.form = form;
    this.board = new Board(element("board"));
    this.aim = new Aim(session, this.board);
    this.offers = new Offers(session);
    onClick("copy", () => copyLink(input("share")));
    const hasTimes = () => session.room?.turn || session.room?.options.tournament || session.entry.call;
    setInterval(() => hasTimes() && rearrange(() => session.room && this.showTimes(session.room)), 100);
  }

  /** @param {import("./wire.js").Message} message */
  hear(message) {
    const { kind, words } = message;
    const room = this.session.room;
    if (!room) return;
    if (kind === "START") this.sharing = false;
    if (kind === "PAIRED") element("room").querySelectorAll("button, .board").forEach(disturb); // they were another game's
    if (kind === "MOVED") announce(narrate.moveInWords(room.moves[room.moves.length - 1]));
    if (kind === "TURN" || kind === "OVER") this.aim.reset();
    if (kind === "OVER" || (kind === "TURN" && room.isMyTurn)) announce(narrate.status(room));
    if (kind === "TURN" && room.isMyTurn && room.can.length > 0) announce(openingInWords(room, this.aim.proposing));
    if (kind === "RATED") announce(narrate.ratingChange(message));
    if (kind === "OFFER") announce(offerInWords(room));
    if (kind === "OFFER" && this.session.screen === "form") this.session.remark(offerInWords(room));
    if (kind === "OFFER" && this.session.screen === "replay" && room.role && !room.isMe(words[1]))
      this.session.remark(t("Your opponent offers another game: leave the review to answer."));
    if (kind === "DECLINED" && room.role && !room.isMe(words[1])) this.session.remark(t("The offer was declined."));
  }

  /**
   * @param {string} label
   * @param {string} command
   * @param {boolean} [primary]
   * @returns {Choice}
   */
  command(label, command, primary = false) {
    return { label, primary, run: () => this.session.ask(command) };
  }

  /**
   * @param {Room} room
   * @returns {Choice[]}
   */
  openingChoices(room) {
    const { aim } = this;
    const own = room.players.black === room.actor ? "black" : "white";
    const count = Number(room.turn?.keys.count);
    if (room.can.includes("swap"))
      return [
        this.command(t("Stay %s", narrate.keyword(own)), "STAY", true),
        this.command(t("Take %s", narrate.keyword(otherColor(own))), "SWAP", true),
        ...(room.can.includes("extend") ? [this.command(t("Add two stones"), "EXTEND")] : []),
      ];
    if (room.can.includes("declare"))
      return Array.from({ length: MOST_FIFTH_MOVES }, (_, index) => this.command(`${index + 1}`, `DECLARE ${index + 1}`));
    const offer = { label: t("Offer %d of %d", aim.proposal.length, count), primary: true, run: () => aim.propose() };
    const toggle = () => {
      Object.assign(aim, { wantsToPropose: !aim.wantsToPropose, proposal: [] });
      this.session.changed();
    };
    return [
      ...(aim.proposing ? [{ ...offer, disabled: aim.proposal.length !== count }] : []),
      ...(room.can.includes("propose") && room.can.includes("move")
        ? [{ label: aim.proposing ? t("Place one stone instead") : t("Offer %d fifth moves instead", count), run: toggle }]
        : []),
    ];
  }

  /**
   * The answers to what the question asks.
   * @param {Room} room
   * @returns {Choice[]}
   */
  choices(room) {
    if (room.isMyTurn) return this.openingChoices(room);
    if (room.options.tournament) return room.isPlaying ? [] : [{ label: t("Back to the table"), primary: !room.turn, run: () => this.session.leave() }];
    if (this.session.secondTry.isOn) return room.isPlaying ? [] : [{ ...this.backToReview(), primary: true }];
    if (!room.role || room.state !== "over") return [];
    const disabled = room.away.size > 0; // not removed, or Leave would take their place
    const hasAsked = room.offer?.words[0] === "rematch" && room.isMe(room.offer.words[1]);
    return [
      { ...this.command(t("Play again"), "REMATCH", true), disabled: disabled || hasAsked },
      { label: t("Change the rules"), disabled, run: () => this.form.open(rematchIn(this.session, room)) },
    ];
  }

  /** @returns {Choice} */
  backToReview() {
    return { label: t("Back to the review"), run: () => this.session.secondTry.backToReview() };
  }

  /**
   * A button that asks first. The question holds as long as the game that it is about.
   * @param {string} verb
   * @param {string} text
   * @param {string} command
   * @returns {Choice}
   */
  grave(verb, text, command) {
    const { session } = this;
    const game = session.room?.game;
    const applies = () => Boolean(session.room?.isPlaying && session.room.game === game);
    return { label: verb, run: () => confirmFirst({ text, verb, applies }, () => session.ask(command)) };
  }

  /**
   * @param {Room} room
   * @returns {Choice}
   */
  pass({ position, hasJustPassed, isMyTurn }) {
    const { session } = this;
    const text = hasJustPassed ? t("The last move was a pass. A second pass ends the game in a draw.") : t("Pass, and place no stone this turn?");
    const question = { text, verb: t("Pass"), applies: () => session.room?.position === position };
    return { label: question.verb, disabled: !isMyTurn, run: () => confirmFirst(question, () => session.move("pass")) };
  }

  /**
   * @param {Room} room
   * @returns {Choice[]}
   */
  actions(room) {
    const { session } = this;
    const share = () => {
      this.sharing = !this.sharing;
      // A waiting room shows its code already, though on a phone it is below the screen's edge.
      if (room.isOpenToJoin) rearrange(() => element("qr").scrollIntoView({ block: "nearest" }));
      session.changed();
    };
    const { tournament } = room.options;
    const sharing = tournament || session.secondTry.isOn ? [] : [{ label: t("Share"), run: share }];
    const isKept = room.result && room.result.words[1] !== "aborted";
    if (!room.isPlaying)
      return [
        ...(isKept && room.moves.length > 0 ? [{ label: t("Review"), run: () => this.replay.openReview(room.game, session.seat.key) }] : []),
        ...(isKept ? [{ label: t("Download SGF"), run: () => downloadGame(session, room.game, session.seat.key) }] : []),
        ...sharing,
        ...(tournament ? [] : [{ label: t("Leave"), run: () => session.leave() }]),
      ];
    return [
      ...(room.options.undo === "off" ? [] : [this.command(t("Undo"), "UNDO")]),
      ...(room.options.rule === "renju" ? [this.pass(room)] : []),
      room.role === "both" ? this.grave(t("Draw"), t("End this game in a draw?"), "DRAW") : this.command(t("Draw"), "DRAW"),
      room.moves.length < MOVES_THAT_END_ABORTING && !tournament ? this.command(t("Abort"), "ABORT")
        : this.grave(t("Resign"), t("Give this game up?"), "RESIGN"),
      ...(session.secondTry.isOn ? [this.backToReview()] : []),
      ...sharing,
    ];
  }

  /** @param {Room} room */
  showTimes(room) {
    const { link, entry, listing } = this.session;
    const heading = !room.turn && listing.tournaments.get(room.options.tournament ?? "");
    showCards(element("players"), cardsOf(room, link.roundTripMs));
    setText("absence", `${narrate.absence(room)} ${entry.callInWords}`.trim());
    setText("tally", heading ? statusOf(heading) : room.options.tournament ? "" : narrate.tally(room));
  }

  /** @param {Room} room */
  showLink(room) {
    const isShown = room.isOpenToJoin || this.sharing;
    const link = linkTo({ room: room.name, key: this.session.seat.key });
    element("sharing").hidden = !isShown;
    if (input("share").value !== link) input("share").value = link;
    setText("local-link", isShown ? localWarning() : "");
    const appears = isShown && !element("qr").hasChildNodes();
    this.qr.show(isShown ? [[link, () => makeQr(link)]] : []);
    if (appears && this.sharing) element("qr").scrollIntoView({ block: "nearest" });
  }

  /** @param {Room} room */
  show(room) {
    const { inside = 0, outside = 0 } = room.turn?.keys ?? {};
    this.board.draw({
      ...pictureOf(room),
      ghosts: this.aim.ghosts(),
      zone: this.aim.proposing ? undefined : { inside: Number(inside), outside: Number(outside) },
      flagged: this.aim.flagged,
      cursor: this.aim.cursor,
    });
    this.showTimes(room);
    this.aim.showButton();
    setText("status", narrate.status(room));
    const { secondTry } = this.session;
    setText("question", secondTry.isOn ? secondTry.inWords(room) : openingInWords(room, this.aim.proposing) || narrate.waitingHint(room));
    this.ratings.show(room.ratings.map(narrate.ratingChange).map((text) => [text, () => make("p", "", text)]));
    const watching = room.watchers > 0 ? ` ${t("Watching: %d.", room.watchers)}` : "";
    setText("terms", `${allTerms(room.options)} — ${narrate.ruleInWords(room.options)}${watching}`);
    const hadFocus = element("room").contains(document.activeElement);
    const hadChoices = element("choices").hasChildNodes();
    showChoices(element("choices"), this.choices(room));
    this.offers.show(room);
    if (!hadChoices && element("choices").hasChildNodes()) element("choices").scrollIntoView({ block: "nearest" });
    showChoices(element("actions"), this.actions(room));
    element("placing").hidden = !room.isPlaying;
    this.showLink(room);
    if (hadFocus && !document.activeElement?.closest("#room :not([hidden], :disabled)")) element("board").focus({ preventScroll: true });
  }
}
