// The screen of the lobby.
import { named } from "./claims.js";
import { showCode } from "./codes.js";
import { element, input, onClick, onSubmit, setText, showChoices } from "./dom.js";
import { savedCode } from "./memory.js";
import { RoomList } from "./rooms.js";
import { Seats } from "./seats.js";
import { computerGame, invitationTo, newGame } from "./setup.js";
import { t } from "./text.js";
import { LobbyTournaments } from "./tournament-list.js";

/** @typedef {import("./session.js").Session} Session */

const PEOPLE_SHOWN = 200;
const HOLD_MS = 2000;

export class Lobby {
  /** @type {string[]} */
  people = [];
  /** @type {{listing?: import("./listing.js").Listing, changes?: number}} what the lists show */
  arranged = {};
  heldUntil = 0;
  timer = 0;
  shownName = "";

  /**
   * @param {Session} session
   * @param {import("./form.js").Form} form
   * @param {import("./peek.js").Peek} peek
   */
  constructor(session, form, peek) {
    this.session = session;
    this.form = form;
    this.seats = new Seats(session);
    this.tournaments = new LobbyTournaments(session);
    this.rooms = new RoomList(session, peek);
    for (const id of ["rooms", "people"]) element(id).addEventListener("pointerdown", () => this.hold());
    onClick("new-game", () => form.open(newGame(session)));
    onClick("quick", () => session.visit("JOIN", ""));
    onClick("solo", () => form.open(computerGame(session)));
    onClick("claim", () => this.claim());
    onSubmit("naming", () => input("name").blur());
    input("name").addEventListener("change", async () => {
      await session.naming.choose(input("name").value);
      input("name").value = session.naming.shown;
    });
  }

  /** Whether the browser has the code of the wanted name, which this tab has left to another. */
  get canSignIn() {
    const { naming, account, name } = this.session;
    return !account.isSignedIn && naming.wanted !== name && savedCode(naming.wanted) !== "";
  }

  async claim() {
    const { session } = this;
    const { naming, account } = session;
    await session.link.ask("PING"); // a name that was typed just now has its answer by then
    if (naming.refused || this.canSignIn) await naming.choose(naming.refused || naming.wanted);
    else if (account.isSignedIn || (await account.claim())) showCode(session);
  }

  /** In a busy lobby, lists that followed every change would never hold still for a tap. */
  arrangeIfDue() {
    const { listing } = this.session;
    const sameListing = listing === this.arranged.listing;
    if (sameListing && listing.changes === this.arranged.changes) return;
    const waitMs = this.heldUntil - performance.now();
    clearTimeout(this.timer);
    if (sameListing && waitMs > 0) {
      this.timer = setTimeout(() => this.session.changed(), waitMs);
      return;
    }
    this.arranged = { listing, changes: listing.changes };
    this.people = [...listing.people];
    this.rooms.arrange();
    this.hold();
  }

  hold() {
    this.heldUntil = performance.now() + HOLD_MS;
  }

  showPeople() {
    const { session } = this;
    const others = this.people.filter((name) => name !== session.name);
    showChoices(element("people"), others.slice(0, PEOPLE_SHOWN).map((name) => ({
      label: named(name),
      disabled: !session.listing.people.has(name),
      run: () => this.form.open(invitationTo(session, name)),
    })));
    setText("people-note", others.length > 0 ? t("Choose someone to invite.") : t("There is nobody to invite yet."));
    // It keeps its place: a tap on a room is what ends the typing of a name, and must still land.
    const isNamed = session.listing.people.has(session.name) || session.naming.heldIn !== "";
    element("unnamed").style.visibility = isNamed ? "hidden" : "";
  }

  show() {
    const { session } = this;
    const { shown, note, heldIn } = session.naming;
    if (this.shownName !== shown) input("name").value = this.shownName = shown;
    setText("name-note", heldIn ? "" : note); // its seat is shown instead
    setText("own-name", session.account.isSignedIn ? named(session.name) : "");
    setText("claim", session.account.isSignedIn ? t("Your code") : this.canSignIn ? t("Sign in") : t("Claim"));
    element("show-console").hidden = !session.admin.isIn;
    input("name").readOnly = session.entry.isIn;
    this.seats.show();
    this.tournaments.show();
    this.arrangeIfDue();
    this.showPeople();
    this.rooms.show();
  }
}
