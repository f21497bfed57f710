// The graph of a rating, game by game.
import { shape } from "./dom.js";
import { t } from "./text.js";

const [WIDTH, HEIGHT] = [400, 130];
const [LEFT, MARGIN] = [44, 10];

/** @param {number[]} ratings the oldest first */
export function makeGraph(ratings) {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const x = (/** @type {number} */ index) => LEFT + ((WIDTH - LEFT - MARGIN) * index) / Math.max(ratings.length - 1, 1);
  const y = (/** @type {number} */ rating) => (high > low ? MARGIN + ((HEIGHT - 2 * MARGIN) * (high - rating)) / (high - low) : HEIGHT / 2);
  const last = ratings.length - 1;
  const label = t("The rating went from %d to %d. Its lowest was %d, and its highest %d.", ratings[0], ratings[last], low, high);
  return shape("svg", { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...[...new Set([low, high])].flatMap((rating) => [
      shape("line", { x1: LEFT, x2: WIDTH - MARGIN, y1: y(rating), y2: y(rating) }),
      shape("text", { x: LEFT - 6, y: y(rating) }, String(rating)),
    ]),
    shape("polyline", { points: ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ") }),
    shape("circle", { cx: x(last), cy: y(ratings[last]), r: 4 }));
}
