// The two cards above or beside a board.
import { make } from "./dom.js";
import { keyword, time } from "./narrate.js";

const LOW_MS = 10000;

/**
 * @param {import("./room.js").Color} color
 * @param {{name: string, remark?: string, clockMs?: number | null, toAct?: boolean}} player
 */
export function playerCard(color, { name, remark = "", clockMs = null, toAct = false }) {
  const low = clockMs !== null && clockMs < LOW_MS;
  return make("div", toAct ? "player to-act" : "player",
    make("span", `disc ${color}`, make("span", "unseen", remark ? keyword(color) : "")),
    make("bdi", "name", name),
    make("span", "faint", remark || keyword(color)),
    make("span", low ? "clock low" : "clock", clockMs === null ? "" : time(clockMs)));
}

/**
 * Leaves equal cards alone, so that a screen reader keeps its place.
 * @param {HTMLElement} container
 * @param {HTMLElement[]} cards
 */
export function showCards(container, cards) {
  cards.forEach((card, index) => {
    const old = container.children[index];
    if (!old) container.append(card);
    else if (!old.isEqualNode(card)) old.replaceWith(card);
  });
}
