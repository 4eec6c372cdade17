// Names that no other tab or game has.

/** Not `randomUUID`, which a page that came over plain HTTP lacks. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");
