// What a review adds beside a replay's board: the graph of the chances, its words and the move list.
import { element, make, setContent, setText, shape } from "./dom.js";
import { FAULT_SIGNS, faultName, forcedLine, judgement, largerMistake, moveText, summary } from "./review-words.js";
import { t } from "./text.js";

/** @typedef {import("./review.js").Review} Review */

export class ReviewPanel {
  moveCount = 0;
  /** The move that the list was last scrolled to. */
  scrolledTo = -1;

  /** @param {(moves: number) => void} goTo */
  constructor(goTo) {
    this.goTo = goTo;
    const graph = element("chances");
    const goToPointer = (/** @type {MouseEvent} */ { clientX }) => {
      const { left, width } = element("chances-plot").getBoundingClientRect();
      goTo(Math.round(((clientX - left) / width) * this.moveCount));
    };
    graph.addEventListener("click", goToPointer);
    graph.addEventListener("pointermove", (event) => event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY) && goToPointer(event));
  }

  /**
   * Places are in per cent, so that it fills any width and its dots stay round.
   * @param {Review} review
   * @param {number} shown
   */
  showGraph(review, shown) {
    const side = review.game.own ?? "black";
    const x = (/** @type {number} */ after) => (100 * after) / this.moveCount;
    const y = (/** @type {number} */ after) => 100 - review.chances(after, side);
    const judged = [...review.findings.keys()].sort((one, other) => one - other);
    const points = judged.map((after) => `${x(after)},${y(after)}`).join(" ");
    element("chances-plot").replaceChildren(shape("svg", { "aria-hidden": "true" },
      shape("line", { class: "even", x1: 0, x2: "100%", y1: "50%", y2: "50%" }),
      shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        shape("polygon", { points: points && `${x(judged[0])},100 ${points} 100,100` }),
        shape("polyline", { points })),
      shape("line", { class: "shown", x1: `${x(shown)}%`, x2: `${x(shown)}%`, y1: 0, y2: "100%" }),
      ...judged.filter((move) => review.fault(move)).map((move) => shape("circle", { cx: `${x(move)}%`, cy: `${y(move)}%`, r: 3.5 }))));
    const title = review.game.own ? t("Your chances") : t("Black's chances");
    const label = review.findings.has(shown) ? t("%1$s: %2$s", title, `${review.chances(shown, side)}%`) : title;
    setText("chances-label", label);
    for (const [name, value] of Object.entries({ max: this.moveCount, now: shown, text: label }))
      element("chances").setAttribute(`aria-value${name}`, String(value));
  }

  /**
   * Its buttons stay as the signs come, so that a tap or the keyboard's focus is not lost.
   * @param {Review} review
   * @param {number} shown
   */
  showMoves(review, shown) {
    const list = element("review-moves");
    if (list.children.length !== this.moveCount)
      list.replaceChildren(...review.game.moves.map((_, index) => Object.assign(make("button", ""), { onclick: () => this.goTo(index + 1) })));
    list.querySelectorAll("button").forEach((item, index) => {
      const fault = review.fault(index + 1);
      setContent(item, `${index + 1}. ${moveText(review.game.moves[index].point)}${FAULT_SIGNS[fault] ?? ""}`);
      item.className = fault ? "warning" : "";
      item.title = faultName(fault);
      item.setAttribute("aria-pressed", String(index + 1 === shown));
      const top = item.offsetTop; // scrollIntoView would move the page too
      if (index + 1 === shown && shown !== this.scrolledTo)
        list.scrollTop = Math.max(Math.min(list.scrollTop, top), top + item.offsetHeight - list.clientHeight);
    });
    this.scrolledTo = shown;
  }

  /**
   * @param {Review} review
   * @param {number} shown the place in the game
   * @param {import("./room.js").Color | null} toMove null while the board shows a variation
   */
  show(review, shown, toMove) {
    element("slider").hidden = review.isOn;
    element("chances").hidden = element("review").hidden = !review.isOn;
    if (!review.isOn) return;
    this.moveCount = review.game.moves.length;
    this.showGraph(review, shown);
    setText("review-summary", summary(review));
    setText("review-judgement", toMove ? judgement(review, shown) : "");
    setText("review-line", toMove ? forcedLine(review, shown, toMove) : "");
    setText("review-larger", largerMistake(review));
    this.showMoves(review, shown);
  }
}
