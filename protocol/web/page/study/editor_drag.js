// Dragging in the editor: from a square, a gate or the palette, to a square, a gate or off the board.

import { byId } from "../views/dom.js";

/** @import { Editor } from "./editor.js" */

/**
 * @typedef {object} Drag
 * @property {HTMLElement} source The square, gate or palette button that was pressed.
 * @property {PointerEvent} press
 * @property {SVGElement | null} image Follows the pointer. Null while the press may be a click.
 */

/** In pixels. A finger moves a little during any tap. */
const DRAG_THRESHOLD = 8;

/** @param {PointerEvent} event */
function placeUnder({ clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY);
  return element?.closest("[data-place]")?.getAttribute("data-place") ?? null;
}

/** @param {Editor} editor */
export function connectDragging(editor) {
  const stage = byId("editor-stage");
  /** @type {Drag | null} */
  let drag = null;

  const stop = () => {
    drag?.image?.remove();
    drag?.source.classList.remove("lifted");
    drag = null;
  };

  stage.addEventListener("pointerdown", (press) => {
    stop();
    const source = press.target instanceof Element && press.target.closest("[data-letter]");
    if (press.button === 0 && source instanceof HTMLElement) drag = { source, press, image: null };
  });

  stage.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.press.pointerId) return;
    if (event.buttons === 0) return stop();
    const { source, press } = drag;
    if (!drag.image) {
      const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (distance < DRAG_THRESHOLD) return;
      drag.image = /** @type {SVGElement} */ (source.firstElementChild?.cloneNode(true));
      stage.append(drag.image);
      source.classList.add("lifted");
      // This also keeps the release from being a click on the source.
      stage.setPointerCapture(event.pointerId);
    }
    drag.image.style.left = `${event.clientX}px`;
    drag.image.style.top = `${event.clientY}px`;
  });

  stage.addEventListener("pointerup", (event) => {
    const { letter, place = null } = (drag?.image && drag.source.dataset) || {};
    stop();
    if (letter) editor.move(letter, place, placeUnder(event));
  });
  stage.addEventListener("pointercancel", stop);
  // Otherwise Chromium takes a quick drag for a fling, and ignores the tap that follows it.
  stage.addEventListener("touchmove", (event) => drag?.image && event.preventDefault());
}
