// Messages above the board that stay until the user closes them. Passing ones are toasts.

import { byId, pluralize, html } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const notices = new Map();

/**
 * The first line, with any others folded away below it.
 * @param {string[]} lines
 */
export function foldedLines([first, ...others]) {
  return html(
    "div.folded",
    {},
    html("p", {}, first),
    others.length > 0 &&
      html(
        "details",
        {},
        html("summary", {}, pluralize(others.length, "more note")),
        ...others.map((line) => html("p", {}, line)),
      ),
  );
}

/** @param {string} topic */
export const hasNotice = (topic) => notices.get(topic)?.isConnected ?? false;

/**
 * @param {string} topic An earlier notice on this topic is replaced.
 * @param {string[]} lines
 * @param {{label: string, run: () => void}} [action] A button beside the text.
 */
export function showNotice(topic, lines, action) {
  const notice = html(
    "div.notice",
    { role: "alert" },
    foldedLines(lines),
    action && html("button.button.primary", { click: action.run }, action.label),
    html("button.close", { "aria-label": "Close", click: () => notice.remove() }, "×"),
  );
  notices.get(topic)?.remove();
  notices.set(topic, notice);
  byId("masthead").after(notice);
}
