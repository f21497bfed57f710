// Where the visitor is, and getting back there whenever the link is lost.
import { Account } from "./account.js";
import { Admin } from "./admin.js";
import { noteClaims } from "./claims.js";
import { notify } from "./dom.js";
import { Entry, ENTRY_EVENTS } from "./entry.js";
import { Ignoring } from "./ignoring.js";
import { Link } from "./link.js";
import { linkedGame, linkedPage, linkedRoom, linkTo, pageLink, takeSecret } from "./links.js";
import { Listing } from "./listing.js";
import { readSeat, saveKey, saveSeat, seatText, tabMemory } from "./memory.js";
import { recoverResult } from "./missed.js";
import { Naming } from "./naming.js";
import { houseRules } from "./options.js";
import { refusal } from "./refusals.js";
import { Room } from "./room.js";
import { SecondTry } from "./second-try.js";
import { t } from "./text.js";
import { keyOption } from "./wire.js";

/** @typedef {import("./wire.js").Message} Message */
/** @typedef {import("./memory.js").Seat} Seat a watcher's has no token */
/** @typedef {{point: string, number: number, position: string}} Move with the position that its player saw */

const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 2000;

export class Session {
  /** The id of the screen that is shown. */
  screen = "";
  online = false;
  busy = false;
  entering = false;
  name = "";
  naming = new Naming(this);
  account = new Account(this);
  admin = new Admin(this);
  entry = new Entry(this);
  ignoring = new Ignoring(this);
  secondTry = new SecondTry(this);
  listing = new Listing();
  /** @type {Map<string, Message>} the INVITED lines that still hold, by room */
  invitations = new Map();
  /** @type {Message["keys"] | null} the defaults of new rooms, if the host has set any */
  house = null;
  /** Between PEEKING and its closing line, the lines are about a room that the visitor is not in. */
  peeking = false;
  /** @type {Room | null} */
  room = null;
  /** @type {Room | null} the one being entered */
  arriving = null;
  /** @type {Link | null} the latest on which a tournament has seated the visitor */
  fetchedOn = null;
  seat = readSeat(tabMemory.get("seat"));
  /** @type {Move | null} */
  unansweredMove = null;
  /** @type {Message | null} the BYE after which only the visitor may dial again */
  bye = null;
  delayMs = FIRST_DELAY_MS;
  redial = 0;

  /**
   * @param {(message: Message) => void} tell hears what happens while the visitor is there
   * @param {() => void} changed
   * @param {(game: number, key: string, move?: number) => Promise<void>} replay shows a finished game, or its review at a move
   */
  constructor(tell, changed, replay) {
    this.replay = replay;
    this.tell = tell;
    this.changed = changed;
    if (linkedRoom().room !== this.seat.room) this.seat = readSeat("");
    const token = takeSecret("seat");
    if (token) this.seat = { ...readSeat(""), ...linkedRoom(), token };
    this.link = this.dial();
  }

  /** A tournament does not wait for the answer to a command that was to lead elsewhere. */
  get isFetched() {
    return this.room !== null && this.fetchedOn === this.link;
  }

  dial() {
    return new Link((message) => this.hear(message), () => this.lose(), () => this.admin.logIn());
  }

  reconnect() {
    clearTimeout(this.redial);
    this.link.close();
    this.online = this.peeking = false;
    this.arriving = this.bye = this.entry.call = this.entry.pairing = null;
    this.invitations.clear();
    this.link = this.dial();
  }

  lose() {
    this.online = false;
    this.redial = setTimeout(() => this.reconnect(), this.delayMs);
    this.delayMs = Math.min(this.delayMs * 2, LONGEST_DELAY_MS);
    this.changed();
  }

  /** For when the page wakes, or the network is back. */
  wake() {
    if (this.bye) return;
    if (this.link.open) this.link.check();
    else this.reconnect();
  }

  /** @param {string} screen */
  show(screen) {
    this.screen = screen;
    this.changed();
  }

  /**
   * Shows a refusal.
   * @param {string} command
   */
  async ask(command) {
    let reply = await this.link.ask(command);
    if (!reply.ok && (await this.account.claimIfNeeded(reply))) reply = await this.link.ask(command);
    if (!reply.ok) this.explain(reply);
    return reply;
  }

  /** @param {import("./link.js").Reply} reply a refusal */
  explain(reply) {
    this.remark(refusal(reply));
  }

  /**
   * A notice that goes when the screen, the position or the open offer changes.
   * @param {string} text
   */
  remark(text) {
    const moment = () => [this.screen, this.room?.position, this.room?.offer?.line].join("\n");
    const then = moment();
    notify(text, () => moment() === then);
  }

  /** @param {Message} message */
  hear(message) {
    const { kind, words } = message;
    noteClaims(message);
    this.peeking = kind === "PEEKING" || (this.peeking && kind !== "OK" && kind !== "ERR");
    if (this.peeking) return;
    this.listing.apply(message);
    this.account.hear(message);
    if (kind === "HELLO") this.greet(message);
    else if (kind === "BYE") this.takeLeave(message);
    else if (kind === "HOUSE") this.house = houseRules(message);
    else if (kind === "INVITED") this.invitations.set(words[0], message);
    else if (kind === "UNINVITED") this.invitations.delete(words[0]);
    else if (kind === "OK" && words[0] === "NAME") this.name = words[1];
    else if (kind === "NOTICE" || kind === "HOST") this.hearHost(message);
    else if (kind === "JUDGED" || kind === "REVIEWED") this.tell(message);
    else if (ENTRY_EVENTS.includes(kind)) this.entry.hear(message);
    else if (kind === "ROOM" && this.entry.pairing) this.followPairing(this.entry.pairing, message);
    else if (this.arriving && !this.isFetched) this.followArrival(this.arriving, message);
    else if (kind === "CLOSED") this.followClosing();
    else if (this.online) this.follow(message);
    this.changed();
  }

  /** @param {Message} message */
  hearHost(message) {
    if (this.room && message.line === "HOST closed") this.room.isClosedByHost = true;
    this.tell(message);
  }

  followClosing() {
    saveSeat(this.seat, false);
    this.loseRoom(this.room?.isClosedByHost || this.room?.options.tournament ? "" : t("The room has closed."));
  }

  /**
   * The server has taken the visitor out of any room, and the entry's token stands for the new seat.
   * @param {Message} pairing
   * @param {Message} line the room's
   */
  followPairing(pairing, line) {
    const room = Object.assign(new Room(), { me: this.name, role: pairing.keys.color });
    room.apply(line);
    saveSeat(this.seat, false);
    this.entry.pairing = this.arriving = this.unansweredMove = null;
    Object.assign(this, { room, fetchedOn: this.link, online: true, screen: "room" });
    this.remember({ ...this.entry.seat, room: room.name });
    this.tell(pairing);
  }

  /** @param {Message} message */
  follow(message) {
    this.room?.apply(message);
    if (message.kind === "START" && this.room) {
      this.screen = "room"; // the form of a rematch, or a review, may be open
      this.remember({ ...this.seat, game: this.room.game });
    }
    this.tell(message);
  }

  /**
   * The room takes over with the closing line itself, since news can follow hard on it.
   * @param {Room} room
   * @param {Message} message
   */
  followArrival(room, message) {
    room.apply(message);
    const staysInReview = this.screen === "replay" && this.room?.name === room.name && !room.turn;
    if (room.line && message.kind === "OK" && ["JOIN", "WATCH", "RESUME"].includes(message.words[0]))
      Object.assign(this, { room, arriving: null, online: true, screen: staysInReview ? "replay" : "room" });
  }

  /** @param {Message} bye */
  takeLeave(bye) {
    const [reason] = bye.words;
    this.busy = reason === "busy";
    if (!["replaced", "kicked", "banned"].includes(reason)) return;
    this.link.close(); // two tabs, for one, would take the seat from each other for ever
    this.bye = bye;
    this.online = false;
    this.screen = reason === "replaced" ? "replaced" : "dismissed";
    if (reason === "replaced") return;
    saveSeat(this.seat, false);
    this.remember(readSeat(""));
    this.room = this.unansweredMove = null;
  }

  /** @param {Message} hello */
  async greet(hello) {
    this.name = hello.keys.name ?? "";
    this.busy = false;
    this.delayMs = FIRST_DELAY_MS;
    if (!(await this.link.ask("DETAILS")).ok) return;
    if (!hello.keys.auth || this.admin.isIn) await this.goBack();
    else if (tabMemory.get("password")) await this.unlock(tabMemory.get("password"));
    else this.askForPassword();
  }

  askForPassword() {
    this.online = true;
    this.show("password");
  }

  /**
   * Says nothing of a refusal, since the password may be a remembered one that has been changed.
   * @param {string} password
   */
  async unlock(password) {
    const reply = await this.link.ask(`AUTH ${password}`);
    if (reply.closing.words[0] === "offline") return reply;
    tabMemory.set("password", reply.ok ? password : "");
    if (reply.ok) this.goBack();
    else this.askForPassword();
    return reply;
  }

  async goBack() {
    this.ignoring.repeat();
    const held = () => (this.seat.token ? this.seat : this.entry.seat);
    if (held().token) await this.account.useSavedCode(held().name);
    if (!this.isFetched) await (held().token ? this.resume(held()) : this.goBackUnseated());
  }

  async goBackUnseated() {
    if (!this.seat.room) return this.enterLobby();
    await this.naming.takeWanted();
    const reply = await this.enter(`WATCH ${this.seat.room}${keyOption(this.seat.key)}`, this.seat);
    if (!reply.ok && this.link.open && !this.isFetched) await this.loseRoom(refusal(reply));
  }

  async enterLobby() {
    const stays = this.screen === "replay" || (!this.room && ["form", "past", "peek"].includes(this.screen));
    this.room = null;
    await this.naming.takeWanted();
    if (this.room || (await this.account.returnToGame())) return;
    this.listing = new Listing();
    this.house = null; // LOBBY tells them, if there are any
    if (!(await this.link.ask("LOBBY on")).ok) return;
    this.online = true;
    const { game, key } = linkedGame();
    this.show(stays ? this.screen : linkedRoom().room ? "landing" : linkedPage()?.screen ?? "lobby");
    if (game && !stays) await this.replay(game, key);
  }

  /** @param {Seat} seat */
  remember(seat) {
    this.seat = seat;
    tabMemory.set("seat", seat.room ? seatText(seat) : "");
    if (seat.token) saveSeat(seat, true);
    if (seat.key && seat.game && !this.secondTry.isOn) saveKey(seat.key, true); // practice is not listed
    history.replaceState(history.state, "", linkTo(seat));
  }

  /**
   * @param {string} command JOIN, WATCH or RESUME
   * @param {{key: string, token?: string, game?: number}} seat
   */
  async enter(command, { key, token = "", game = 0 }) {
    const room = (this.arriving = new Room());
    room.me = this.name;
    const reply = await this.link.ask(command);
    if (this.arriving === room) this.arriving = null;
    if (reply.ok) {
      this.name = room.me;
      this.account.hasJustSignedIn = false;
      if (command.startsWith("RESUME")) this.entry.adopt(reply, room.me);
    }
    if (reply.ok && room.line) {
      tabMemory.set("walked", "");
      this.invitations.delete(room.name);
      this.remember({ room: room.name, key, token: reply.closing.keys.token ?? token, name: room.me, game: room.game || game });
    }
    return reply;
  }

  /**
   * A second click must not start a second entry.
   * @param {() => Promise<unknown>} enter
   * @returns {Promise<boolean>} whether it led into a room
   */
  async once(enter) {
    if (this.entering || this.room) return false;
    this.entering = true;
    notify("");
    await enter();
    this.entering = false;
    return this.room !== null;
  }

  /**
   * From the lobby, where a refusal leaves the visitor.
   * @param {string} command
   * @param {string} key
   */
  visit(command, key) {
    return this.once(async () => {
      if (command.startsWith("JOIN") && !(await this.naming.isReadyToPlay())) return;
      if (this.room) return; // signing in has led back to a game
      let reply = await this.enter(command + keyOption(key), { key });
      if (await this.account.claimIfNeeded(reply)) reply = await this.enter(command + keyOption(key), { key });
      if (!reply.ok && !this.room) this.explain(reply);
    });
  }

  /**
   * Takes the free seat of a room. If the room has just closed, JOIN makes another, which nobody wanted.
   * @param {string} name
   * @param {string} key
   */
  async join(name, key) {
    if (!(await this.visit(`JOIN ${name}`, key)) || this.room?.game) return;
    await this.leave();
    notify(t("The room has closed."));
  }

  /**
   * A look at a room, or null with the refusal.
   * @param {string} name
   * @param {string} key
   */
  async peek(name, key) {
    const reply = await this.link.ask(`PEEK ${name}${keyOption(key)}`);
    const room = reply.ok ? new Room() : null;
    for (const line of reply.lines.slice(reply.lines.findIndex(({ kind }) => kind === "PEEKING"))) room?.apply(line);
    return { room, reply };
  }

  /** @param {Seat} seat */
  returnTo(seat) {
    return this.once(() => this.resume(seat));
  }

  /**
   * An entry's token leads to no room between games, and to the right one when a seat's own is out of date.
   * @param {Seat} seat
   * @returns {Promise<void>}
   */
  async resume(seat) {
    const { tournament, token } = this.entry.held;
    const reply = await this.enter(`RESUME ${seat.token}`, seat);
    const isLost = reply.closing.words[0] === "bad-token";
    if (reply.ok && reply.closing.keys.color && this.room) {
      await this.resendMove(this.room);
      return recoverResult(this, seat, reply);
    }
    if (!reply.ok && !isLost) return;
    saveSeat(seat, false);
    this.account.hasJustSignedIn = false;
    this.unansweredMove = null;
    if (isLost && token && token !== seat.token) return this.resume(this.entry.seat);
    if (isLost && !token) {
      await this.loseRoom(refusal(reply));
      if (seat.game) await this.replay(seat.game, seat.key); // which shows how the game ended
      return;
    }
    if (isLost) this.entry.lose();
    await (this.seat.token ? this.loseRoom("", tournament || this.entry.held.tournament) : this.goBackUnseated());
  }

  /**
   * A move is sent again only into the position in which it was made.
   * @param {Room} room
   */
  async resendMove(room) {
    const move = this.unansweredMove;
    this.unansweredMove = null;
    if (move?.position === room.position) await this.sendMove(move);
    else if (move && room.turn && !`${room.position} `.startsWith(`${move.position} ${move.point} `))
      this.remark(t("The position changed while you were offline, so your move was not played."));
  }

  /**
   * @param {string} why
   * @param {string | undefined} tournament whose table is shown in place of the lobby
   */
  async loseRoom(why, tournament = this.room?.options.tournament) {
    notify(why);
    this.remember(readSeat(""));
    if (tournament) {
      history.replaceState(history.state && "page", "", pageLink("tournament", tournament));
      this.screen = "tournament";
    }
    await this.enterLobby();
  }

  /** It names the room, since a bare LEAVE would resign a tournament game that has just begun. */
  async leave() {
    const { room } = this;
    if (!room) return;
    const reply = await this.link.ask(`LEAVE ${room.name}`);
    if (this.room !== room) return;
    if (!reply.ok) return this.explain(reply);
    saveSeat(this.seat, false);
    await this.loseRoom("");
  }

  /** Without LEAVE, so that any seat is kept. */
  walkAway() {
    this.remember(readSeat(""));
    tabMemory.set("walked", "yes");
    this.screen = "";
    this.room = this.unansweredMove = null;
    this.reconnect();
  }

  /** @param {string} point or "pass" */
  async move(point) {
    if (this.room && !(this.unansweredMove && this.online))
      await this.sendMove({ point, number: this.room.moves.length + 1, position: this.room.position });
  }

  /**
   * n= makes it safe to send again.
   * @param {Move} move
   */
  async sendMove(move) {
    this.unansweredMove = move;
    if (!this.online) return; // it goes once the seat is back
    const reply = await this.link.ask(`${move.point === "pass" ? "PASS" : `MOVE ${move.point}`} n=${move.number}`);
    if (reply.closing.words[0] === "offline") return;
    this.unansweredMove = null;
    if (!reply.ok) this.explain(reply);
    this.changed();
  }
}
