// The browser's Back, which leads to the screen before and never out of the page.
import { confirmFirst } from "./confirm.js";
import { giveWay } from "./farewell.js";
import { linkedGame, linkedRoom, linkTo } from "./links.js";
import { t } from "./text.js";

/** @typedef {import("./session.js").Session} Session */

/**
 * Outside the lobby there is one more entry in the history, for Back to take.
 * @param {Session} session
 */
export function keepStepBack(session) {
  if (!["form", "past", "peek", "replay", "room"].includes(session.screen) || history.state) return;
  const here = location.href;
  history.replaceState(null, "", location.pathname);
  history.pushState("inside", "", here);
}

/**
 * The address bar names a finished game for as long as it is shown.
 * @param {string} link empty on any other screen
 */
export function showGameLink(link) {
  if (link || linkedGame().game) history.replaceState(history.state, "", link || location.pathname);
}

/** @param {Session} session */
function stayInRoom(session) {
  history.replaceState(null, "", linkTo(session.seat)); // the room's link went with the step
  session.show("room");
}

/**
 * A seat that waited behind the visitor's back could be given a game, and lose it on time.
 * @param {Session} session
 * @param {import("./room.js").Room} room
 */
function stepOutOf(session, room) {
  if (room.isPlaying) return session.walkAway();
  stayInRoom(session);
  if (!room.role || room.result) return session.leave();
  const text = t("Leave, and close this room? Its link will stop working.");
  confirmFirst({ text, verb: t("Leave"), applies: () => session.room?.state === "waiting" }, () => session.leave());
}

/**
 * A link to another room or game, put in the address bar, comes this way too.
 * @param {Session} session
 */
export function stepBack(session) {
  if (linkedGame().game) {
    location.reload();
  } else if (linkedRoom().room) {
    if (linkedRoom().room !== session.seat.room) location.reload();
  } else if (session.bye) {
    if (session.screen === "replaced") giveWay(session);
  } else if (session.room && session.screen === "form") {
    stayInRoom(session);
  } else if (session.room) {
    stepOutOf(session, session.room);
  } else if (session.screen !== "password") {
    session.show(session.screen === "replay" ? "past" : "lobby");
  }
}
