// Random ids for games, revisions and tabs.

/** `crypto.randomUUID` is not available over plain HTTP. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");
