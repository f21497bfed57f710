// The browser's Back, which leads to the screen before and never out of the page.
//
// An entry of the history has one of these states:
//   null         the lobby
//   "page"       a screen that its link alone describes, such as the standings
//   "inside"     any other screen, from which Back leads to the lobby or the past games
//   "over-page"  a replay or a form that was opened from a page, to which Back returns
import { takeLinkedKey } from "./admin.js";
import { confirmFirst } from "./confirm.js";
import { giveWay } from "./farewell.js";
import { linkedGame, linkedPage, linkedRoom, linkTo } from "./links.js";
import { t } from "./text.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Outside the lobby there is one more entry in the history, for Back to take.
 * @param {Session} session
 */
export function keepStepBack(session) {
  const { screen } = session;
  const isPage = screen === linkedPage()?.screen;
  const isInside = ["form", "past", "peek", "replay", "room"].includes(screen);
  if (history.state === "over-page" && ["lobby", "room"].includes(screen)) history.replaceState("inside", "");
  if (isInside && linkedPage()) {
    history.pushState("over-page", "", location.pathname);
  } else if ((isPage && !history.state) || (isInside && (!history.state || history.state === "page"))) {
    const here = location.href;
    history.replaceState(null, "", location.pathname);
    history.pushState(isPage ? "page" : "inside", "", here);
  }
}

/**
 * @param {Session} session
 * @param {string} link of a page, from its #; empty for the lobby
 */
export function goTo(session, link) {
  history.pushState(link ? "page" : null, "", link || location.pathname);
  session.show(linkedPage()?.screen ?? "lobby");
}

/**
 * For the button that closes a replay or a form.
 * @param {Session} session
 * @param {string} screen where it leads, unless it was opened from a page
 */
export function returnTo(session, screen) {
  if (history.state === "over-page") history.back();
  else session.show(screen);
}

/**
 * The address bar names a finished game for as long as it is shown.
 * @param {string} link empty on any other screen, and in a room, to which a reload must return
 */
export function showGameLink(link) {
  if (link ? link !== location.href : linkedGame().game) history.replaceState(history.state, "", link || location.pathname);
}

/** @param {Session} session */
function stayInRoom(session) {
  history.replaceState(null, "", linkTo(session.seat)); // the room's link went with the step
  session.show("room");
}

/**
 * A seat that waited behind the visitor's back could be given a game, and lose it on time. Walking
 * away leaves the name with the seat, so a tournament could not call its player.
 * @param {Session} session
 * @param {import("./room.js").Room} room
 */
function stepOutOf(session, room) {
  if (room.isPlaying && !session.entry.held.token && !session.secondTry.isOn) return session.walkAway();
  stayInRoom(session);
  if (session.secondTry.isOn) return session.secondTry.backToReview();
  if (room.isPlaying) return session.remark(t("You are in a tournament, so finish this game first."));
  if (!room.role || room.result || room.options.tournament) return session.leave();
  const text = t("Leave, and close this room? Its link will stop working.");
  confirmFirst({ text, verb: t("Leave"), applies: () => session.room?.state === "waiting" }, () => session.leave());
}

/**
 * A link to another room or game, put in the address bar, comes this way too.
 * @param {Session} session
 */
export function stepBack(session) {
  if (takeLinkedKey() || location.hash.includes("&seat=")) return location.reload();
  if (session.room && linkedPage()) history.replaceState(null, "", location.pathname);
  const page = linkedPage();
  if (linkedGame().game) {
    location.reload();
  } else if (linkedRoom().room) {
    if (linkedRoom().room !== session.seat.room) location.reload();
  } else if (session.bye) {
    if (session.screen === "replaced") giveWay(session);
  } else if (session.room && ["form", "replay"].includes(session.screen)) {
    stayInRoom(session);
  } else if (session.room) {
    stepOutOf(session, session.room);
  } else if (page && session.screen !== "password") {
    history.replaceState("page", "");
    session.show(page.screen);
  } else if (session.screen !== "password") {
    session.show(session.screen === "replay" ? "past" : "lobby");
  }
}
