// The wall, a page of its own for a projector. It takes no name, and dials again for ever.
import { noteClaims } from "./claims.js";
import { element, input, KeptList, make, onSubmit, setText } from "./dom.js";
import { Link } from "./link.js";
import { tabMemory } from "./memory.js";
import { localWarning, makeQr } from "./qr.js";
import { refusal } from "./refusals.js";
import { t, translatePage } from "./text.js";
import { WallBoards } from "./wall-boards.js";
import { WallTables } from "./wall-tables.js";

/** @typedef {import("./wire.js").Message} Message */

const TICK_MS = 100;
const PAGE_MS = 10000;
const REDIAL_MS = 1000;
const NOTICES_SHOWN = 2;
const NOTICE_SHOWN_MS = 10 * 60 * 1000;

const boards = new WallBoards();
const tables = new WallTables();
const noticeList = new KeptList(element("notices"));
const invitation = makeInvitation();
const openedAt = Date.now();

/** @type {{text: string, at: number}[]} */
let notices = [];
/** When the link was lost, at which the clocks stand still; 0 while the wall follows the server. */
let lostAt = openedAt;
let trouble = t("Connecting…");
let link = dial();

function dial() {
  return new Link(hear, () => redial(t("Reconnecting…")), () => null);
}

/** @param {string} why */
function redial(why) {
  link.close();
  lostAt ||= Date.now();
  trouble = why;
  setTimeout(() => (link = dial()), REDIAL_MS);
}

/** @param {Message} message */
function hear(message) {
  const { kind, words, keys } = message;
  noteClaims(message);
  if (kind === "HELLO") greet(Boolean(keys.auth));
  else if (kind === "BYE" && words[0] === "busy") redial(t("The server is full. Trying again…"));
  else if (kind === "PROGRESS") tables.hear(message);
  else if (kind === "NOTICE") notices = [...notices.filter(({ text }) => text !== words.join(" ")), { text: words.join(" "), at: Date.now() }];
  else if ((kind === "POSITION" || kind === "CLEARED") && boards.hear(message)) tables.standingsSince = 0;
}

/** @param {boolean} needsPassword */
async function greet(needsPassword) {
  if (!(await link.ask("DETAILS")).ok) return;
  if (!needsPassword) await follow();
  else if (tabMemory.get("password")) await unlock(tabMemory.get("password"));
  else askForPassword();
}

function askForPassword() {
  trouble = "";
  element("wall").hidden = true;
  element("password").hidden = false;
  input("password-text").focus();
}

/** @param {string} password */
async function unlock(password) {
  const reply = await link.ask(`AUTH ${password}`);
  if (reply.closing.words[0] === "offline") return reply;
  tabMemory.set("password", reply.ok ? password : "");
  if (reply.ok) await follow();
  else askForPassword();
  return reply;
}

async function follow() {
  boards.clear();
  const reply = await link.ask("WALL");
  if (reply.closing.words[0] === "offline") return;
  if (!reply.ok) return redial(refusal(reply));
  lostAt = tables.standingsSince = 0;
  trouble = input("password-text").value = "";
  element("password").hidden = true;
  element("wall").hidden = false;
}

/** How to join, which fills the stage when nothing else does. */
function makeInvitation() {
  const page = new URL(".", location.href);
  const address = (page.protocol === "http:" ? page.host + page.pathname : page.href).replace(/\/$/, "");
  const pieces = address.split(/(?=:\d+$)/).map((piece) => make("span", "", piece)); // a line breaks before the port
  return [makeQr(page.href), make("p", "call", t("Scan to play")), make("p", "link", ...pieces), make("p", "warning", localWarning())];
}

function show() {
  setText("offline", trouble);
  if (element("wall").hidden) return;
  if (!lostAt) tables.read(link);
  notices = notices.filter(({ at }) => Date.now() - at < NOTICE_SHOWN_MS).slice(-NOTICES_SHOWN);
  noticeList.show(notices.map(({ text }) => [text, () => make("p", "", make("bdi", "", text))]));
  const turn = Math.floor((Date.now() - openedAt) / PAGE_MS);
  const ofBoards = boards.show(turn, lostAt || Date.now());
  const { number, count } = tables.show(turn, ofBoards.count === 0) ?? ofBoards;
  element("welcome").hidden = count > 0;
  const place = element(count > 0 ? "corner" : "welcome");
  if (!place.hasChildNodes()) place.append(...invitation);
  setText("pages", count > 1 ? "○".repeat(number) + "●" + "○".repeat(count - number - 1) : "");
}

onSubmit("password", async () => {
  const reply = await unlock(input("password-text").value.trim());
  setText("password-trouble", reply.ok ? "" : refusal(reply));
});

translatePage();
document.title = t("Gomoku");
setInterval(show, TICK_MS);
