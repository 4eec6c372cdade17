// One gesture makes one decision. The page changes under the pointer at once, so the rest of a
// gesture would press whatever has appeared there. These listeners see every event first, and drop:
//
// - the second click of a double click or double tap;
// - the second of two quick presses of Enter or Space, and the repeats of a held one;
// - a click whose press began on something else, as when a tap opens the promotion chooser;
// - the second press of a double click, if it lands on a different target from the first.

/**
 * @typedef {object} Press
 * @property {Element} owner
 * @property {number} x
 * @property {number} y
 * @property {number} time
 * @property {boolean} hasNewOwner Whether the press before it was on something else.
 * @property {boolean} isSecondTap
 * @property {boolean} hasClicked
 */

const CONTROL = "button, a";
const BOARD = "#squares, #editor-stage";

/** Controls that are meant to be pressed in quick succession. */
const REPEATABLE = `[data-repeats], .ply, ${BOARD}`;

/** How close two presses must be to count as one gesture, in milliseconds and in pixels. */
const DOUBLE_CLICK = { time: 500, distance: 4 };
const DOUBLE_TAP = { time: 350, distance: 24 };
const DOUBLE_KEY_TIME = 400;

/** @type {(target: Element) => Element} A whole board or control counts as one target. */
const ownerOf = (target) => target.closest(BOARD) ?? target.closest(CONTROL) ?? target;

/** @type {(event: Event) => Element | null} */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROL) : null);

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @type {(previous: Press, event: PointerEvent) => boolean} */
function isSecondPress(previous, { pointerType, clientX, clientY, timeStamp }) {
  const { time, distance } = pointerType === "mouse" ? DOUBLE_CLICK : DOUBLE_TAP;
  const isNear = Math.hypot(clientX - previous.x, clientY - previous.y) <= distance;
  return isNear && timeStamp - previous.time <= time;
}

/** @type {Press | null} */
let lastPress = null;

/** @type {{key: string, owner: Element | null, time: number, isRepeat: boolean} | null} */
let lastKey = null;

/** Whether the key that is being handled is held, or is the second of two quick presses. */
export const isRepeatedKey = () => lastKey?.isRepeat ?? false;

/** @param {PointerEvent} event */
function onPress(event) {
  const { target, pointerType, clientX: x, clientY: y, timeStamp: time } = event;
  if (!(target instanceof Element)) return;
  lastKey = null;
  const owner = ownerOf(target);
  const isSecond = lastPress !== null && isSecondPress(lastPress, event);
  const hasNewOwner = owner !== lastPress?.owner;
  const isSecondTap = isSecond && pointerType !== "mouse";
  lastPress = { owner, x, y, time, hasNewOwner, isSecondTap, hasClicked: false };
  // The board and a dialog's backdrop act on the press. A control waits for the click.
  if (isSecond && hasNewOwner && !owner.matches(CONTROL)) event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const [control, press] = [controlOf(event), lastPress];
  // A click by a key, a script or a screen reader has no press of its own.
  if (event.detail === 0 || !press || press.hasClicked) return;
  press.hasClicked = true;
  if (!control) return;
  // Not every browser counts taps in `detail`.
  const isRepeat = event.detail > 1 || press.isSecondTap;
  const mayRepeat = control.closest(REPEATABLE) !== null && !press.hasNewOwner;
  if (!press.owner.contains(control) || (isRepeat && !mayRepeat)) drop(event);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const control = controlOf(event);
  const owner = control && ownerOf(control);
  // Enter and Space both press a button.
  const [key, time] = [event.key === " " ? "Enter" : event.key, event.timeStamp];
  const isRepeat = event.repeat || (key === lastKey?.key && time - lastKey.time < DOUBLE_KEY_TIME);
  const repeatable = event.repeat ? "[data-repeats]" : REPEATABLE;
  const mayRepeat = owner === lastKey?.owner && control?.closest(repeatable);
  lastKey = { key, owner, time, isRepeat };
  if (key === "Enter" && control && isRepeat && !mayRepeat) drop(event);
}

export function guardGestures() {
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("pointercancel", () => (lastPress = null), { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
