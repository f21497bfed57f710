// Keeps a tap from acting on a control that was not there when the finger set out for it.

/** Longer than a double click, and about what it takes to see a change and stop one's hand. */
const SETTLING_MS = 500;
const SHIFT_IGNORED_PX = 4;
const CONTROLS = "button, a[href], .board, #chances";
/** These are meant to be tapped in quick succession. */
const REPEATABLE = ".board, #chances, .steps button, header button";
/** These can lie over controls, which appear when they go. */
const COVERS = "dialog, #notice, #offer, #invitation, #bulletin";

/** @type {WeakMap<Element, number>} when each control last appeared, moved or was pressed */
const disturbedAt = new WeakMap();
let touchedAt = 0;

/** @param {string} selector */
function measure(selector) {
  return new Map([...document.querySelectorAll(selector)].map((control) => [control, control.getBoundingClientRect()]));
}

/**
 * @param {DOMRect | undefined} from
 * @param {DOMRect} to
 */
const hasMoved = (from, to) =>
  !from || [from.x - to.x, from.y - to.y, from.width - to.width].some((shift) => Math.abs(shift) > SHIFT_IGNORED_PX);

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/**
 * Whatever can add, move or uncover a control must be done through this.
 * @param {() => void} change
 */
export function rearrange(change) {
  const [before, covers] = [CONTROLS, COVERS].map(measure);
  change();
  const uncovered = [...covers].filter(([cover, box]) => hasMoved(box, cover.getBoundingClientRect())).map(([, box]) => box);
  for (const [control, box] of measure(CONTROLS))
    if (hasMoved(before.get(control), box) || uncovered.some((area) => overlap(area, box))) disturbedAt.set(control, performance.now());
}

/**
 * For a control that stays in its place, but now does something else.
 * @param {Element} control
 */
export const disturb = (control) => disturbedAt.set(control, performance.now());

/** @param {MouseEvent} event */
function screenClick(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control || event.detail === 0) return; // a key acts on the focus, wherever that is drawn
  if (touchedAt < (disturbedAt.get(control) ?? -Infinity) + SETTLING_MS) {
    event.preventDefault();
    event.stopPropagation();
  } else if (!control.matches(REPEATABLE)) {
    disturbedAt.set(control, performance.now());
  }
}

addEventListener("pointerdown", (event) => (touchedAt = event.timeStamp), true);
addEventListener("click", screenClick, true);
