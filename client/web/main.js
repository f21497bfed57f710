// Joins the session to the screens, and shows the one that it names.
import { keepStepBack, showGameLink, stepBack } from "./back.js";
import { Bulletin } from "./bulletin.js";
import { Chat } from "./chat.js";
import { closeStaleQuestion } from "./confirm.js";
import { Console } from "./console.js";
import { dropStaleNotice, element, input, notify, onClick, onSubmit, setText } from "./dom.js";
import { Farewell } from "./farewell.js";
import { Form } from "./form.js";
import { GameScreen } from "./game.js";
import { Invitations } from "./invitations.js";
import { Landing } from "./landing.js";
import { Lobby } from "./lobby.js";
import { browserMemory } from "./memory.js";
import { loadTables } from "./options.js";
import { PastGames } from "./past.js";
import { Peek } from "./peek.js";
import { Profile } from "./profile.js";
import { Replay } from "./replay.js";
import { Session } from "./session.js";
import { closeSheet } from "./sheet.js";
import { Standings } from "./standings.js";
import { rearrange } from "./steady.js";
import { isChinese, switchLanguage, t, translatePage } from "./text.js";
import { AllTournaments } from "./tournament-list.js";
import { TournamentScreen } from "./tournament.js";

await loadTables();

const session = new Session(tell, showSoon, (number, key, move) => (move ? replay.openReview(number, key, move) : replay.open(number, key)));
const form = new Form(session);
/** @type {Replay} */
const replay = new Replay(session);
const game = new GameScreen(session, form, replay);
const chat = new Chat(session);
const bulletin = new Bulletin(session);
const invitations = new Invitations(session);
const peek = new Peek(session);
const farewell = new Farewell(session);
const lobby = new Lobby(session, form, peek);

/** @type {Record<string, {show: () => void, reset?: () => void} | undefined>} `reset` drops what it has read from the server */
const screens = {
  console: new Console(session, form),
  lobby,
  landing: new Landing(session, form),
  form,
  password: { show: () => (element("password-seat").hidden = !session.seat.token) },
  past: new PastGames(session, replay),
  peek,
  player: new Profile(session, replay),
  replay,
  standings: new Standings(session),
  tournament: new TournamentScreen(session),
  tournaments: new AllTournaments(session),
  replaced: farewell,
  dismissed: farewell,
  room: { show: () => session.room && game.show(session.room) },
};

/** @type {Record<string, string | undefined>} where the keyboard starts on each screen */
const FIRST_FOCUS = {
  room: "board", replay: "replay-board", password: "password-text", form: "start",
  lobby: "new-game", past: "past-back", landing: "landing-title", replaced: "take-back",
  peek: "peek-card", dismissed: "dismissal", standings: "standings-title", player: "player-name",
  console: "console-title", tournament: "tournament-title", tournaments: "tournaments-title",
};

/** @type {Record<string, string | undefined>} the screen that each list opens, and is found unchanged after */
const OPENS = { past: "replay", standings: "player", player: "replay", tournament: "replay" };

let shownScreen = "";
let wasOnline = false;
let showIsDue = false;
/** @type {Map<string, {top: number, focus: Element | null}>} where the visitor left each such list */
const places = new Map();

/** @param {import("./wire.js").Message} message */
function tell(message) {
  if (message.kind === "PAIRED" && message.keys.room) for (const open of document.querySelectorAll("dialog")) open.close();
  game.hear(message);
  replay.hear(message);
  chat.hear(message);
  bulletin.hear(message);
}

/** Many lines come at once. A hidden tab gets no frames and few timers, but does get messages. */
const nextTask = new MessageChannel();
nextTask.port1.onmessage = () => rearrange(show);

function showSoon() {
  if (!showIsDue) nextTask.port2.postMessage(null);
  showIsDue = true;
}

function showHeader() {
  const room = session.screen === "room" ? session.room : null;
  const news = room?.isMyTurn ? `● ${t("Your turn")}` : session.entry.title || invitations.title || (session.screen === "lobby" && lobby.seats.title);
  document.title = news ? `${news} – ${t("Gomoku")}` : t("Gomoku");
  setText("place", room?.name ?? "");
  setText("language", isChinese() ? "English" : "中文");
  element("offline").hidden = session.online || session.bye !== null;
  setText("offline", session.busy ? t("The server is full. Trying again…") : shownScreen ? t("Reconnecting…") : t("Connecting…"));
}

function show() {
  showIsDue = false;
  const isReturn = OPENS[session.screen] === shownScreen;
  if (OPENS[shownScreen] === session.screen) places.set(shownScreen, { top: scrollY, focus: document.activeElement });
  if ((shownScreen !== session.screen && !isReturn) || (session.online && !wasOnline)) screens[session.screen]?.reset?.();
  wasOnline = session.online;
  for (const screen of document.querySelectorAll(".screen")) screen.toggleAttribute("hidden", screen.id !== session.screen);
  document.body.className = `in-${session.screen}`;
  screens[session.screen]?.show();
  replay.review?.follow(session.screen === "replay");
  chat.show(session.screen);
  invitations.show();
  bulletin.show();
  showHeader();
  closeStaleQuestion();
  dropStaleNotice();
  keepStepBack(session);
  if (session.screen === "replay" || shownScreen === "replay") showGameLink(session.screen === "replay" && !session.room ? replay.link : "");
  if (shownScreen === session.screen) return;
  const place = isReturn ? places.get(session.screen) : null;
  shownScreen = session.screen;
  closeSheet();
  const focus = place?.focus instanceof HTMLElement && place.focus.matches("button, a") ? place.focus : document.getElementById(FIRST_FOCUS[shownScreen] ?? "");
  focus?.focus({ preventScroll: true });
  scrollTo(0, place?.top ?? 0);
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const chosen = browserMemory.get("theme");
  document.documentElement.classList.toggle("dark", chosen ? chosen === "dark" : prefersDark.matches);
}

onClick("theme", () => {
  const dark = !document.documentElement.classList.contains("dark");
  browserMemory.set("theme", dark === prefersDark.matches ? "" : dark ? "dark" : "light");
  applyTheme();
});
onClick("language", () => {
  switchLanguage();
  showSoon();
});
onSubmit("password", async () => {
  const reply = await session.unlock(input("password-text").value.trim());
  if (reply.ok) input("password-text").value = "";
  else session.explain(reply);
});
onClick("notice", () => notify(""));
addEventListener("input", ({ target }) => target !== input("say") && notify("")); // the refusal is being mended

prefersDark.addEventListener("change", applyTheme);
document.addEventListener("visibilitychange", () => document.hidden || session.wake());
addEventListener("keydown", ({ key }) => /^(Tab|Arrow)/.test(key) && document.documentElement.classList.add("uses-keys"));
addEventListener("online", () => session.wake());
addEventListener("pageshow", (event) => event.persisted && session.wake());
addEventListener("pagehide", () => session.link.close());
addEventListener("popstate", () => stepBack(session));

history.scrollRestoration = "manual";
applyTheme();
translatePage();
showSoon();
