// Random choices, and random ids for games, revisions and tabs.

/** `crypto.randomUUID` is not available over plain HTTP. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");

/** @type {<T>(items: T[]) => T} */
export const randomItem = (items) => items[Math.floor(Math.random() * items.length)];
