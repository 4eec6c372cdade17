// DOM helpers. Strings only ever become text nodes, so a user's text cannot become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | ((event: any) => void)>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes A function is added as a listener for the event of that name.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null) element.setAttribute(name, String(value));
  }
  element.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * @param {string} selector A tag and its classes, as in "div.card.wide".
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  return build(element, attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no element "${id}"`);
  return element;
}

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/**
 * Replaces an element's children. An unchanged child stays, with its listeners, so that a click in
 * progress is not lost. The focus stays on the element with the same `data-key`.
 * @param {Element} parent
 * @param {(Node | false | null | undefined)[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  const wanted = children.filter((child) => child instanceof Node);
  const old = [...parent.childNodes];
  wanted.forEach((child, index) => {
    if (!old[index]) parent.append(child);
    else if (!old[index].isEqualNode(child)) old[index].replaceWith(child);
  });
  for (const child of old.slice(wanted.length)) child.remove();
  const successor = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const pluralize = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {unknown} error */
export const messageOf = (error) =>
  capitalised(error instanceof Error ? error.message : String(error));

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/**
 * Makes a link download a PGN file.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} pgn
 */
export function offerFile(element, name, pgn) {
  const link = /** @type {HTMLAnchorElement} */ (element);
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
  link.download = name;
}

/**
 * Runs a task on each click, and shows why if it fails.
 * @param {string} id
 * @param {() => unknown} task
 */
export function onClick(id, task) {
  byId(id).addEventListener("click", async () => {
    try {
      await task();
    } catch (error) {
      toast(messageOf(error));
    }
  });
}

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  // Outside the top modal dialog it would be dimmed, and hidden from screen readers.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(byId("toast"));
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(
    () => byId("toast").replaceChildren(),
    Math.max(7000, 80 * message.length),
  );
}
