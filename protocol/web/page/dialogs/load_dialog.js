// The dialog that loads a FEN or a PGN, and lists the games of a file that has several.

import * as api from "../state/api.js";
import { variantOptions } from "./variant_options.js";
import { byId, dialog, field, fill, html, messageOf, onClick, toast } from "../views/dom.js";
import { twoPlayerGame, toOpenGame } from "../state/open_game.js";

/** @import { Session } from "../state/session.js" */
/** @import { Variant } from "../state/types.js" */

/**
 * The titles of a file's games that have been fetched so far, and how many rows to show.
 * @typedef {{file: Blob, titles: string[], hasMore: boolean, rows: number}} Listing
 */

const ROWS_PER_PAGE = 100;

/** @param {string[]} notes What the reader had to assume or drop. */
export const notesText = (notes) => notes.map((note) => `${messageOf(note)}.`).join(" ");

/**
 * Returns a test for whether a game's number and title match all the words of a search.
 * - "12" matches game 12, and 12 as a whole word of the title, so never a part of a date.
 * - "12." matches only game 12.
 * - "round 3" matches rounds 3, 3.1, 3.2 and so on.
 * - Any other word matches anywhere in the title.
 * @param {string} search
 * @returns {(number: number, title: string) => boolean}
 */
function gameFilter(search) {
  const words = search.toLowerCase().match(/round\s+\d[\d.]*|\S+/g) ?? [];
  /** @type {(word: string, number: number, title: string) => boolean} */
  const matches = (word, number, title) => {
    if (/^\d+\.$/.test(word)) return parseInt(word) === number;
    if (/^\d+$/.test(word)) return Number(word) === number || title.split(/[\s,]+/).includes(word);
    if (!/^round\s/.test(word)) return title.includes(word);
    const round = title.match(/ · round (\S+)/)?.[1];
    return `${round}.`.startsWith(word.replace(/^round\s+|\.$/g, "") + ".");
  };
  return (number, title) => words.every((word) => matches(word, number, title.toLowerCase()));
}

class LoadDialog {
  #session;
  /** A second click while a request is under way would store the game twice. */
  #isBusy = false;
  /** @type {Listing | null} */
  #listing = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  open() {
    for (const id of ["load-text", "load-variant", "load-filter"]) field(id).value = "";
    byId("load-error").textContent = "";
    this.#listing = null;
    this.draw();
    dialog("load-dialog").showModal();
  }

  /** @param {Blob} file */
  async read(file) {
    if (this.#isBusy) return;
    this.#listing = null;
    field("load-filter").value = "";
    await this.#request(file, {});
  }

  draw() {
    const listing = this.#listing;
    byId("load-list").hidden = !listing;
    if (!listing) return fill(byId("load-games"));
    const { titles, hasMore, rows } = listing;
    const isMatch = gameFilter(field("load-filter").value);
    const matches = titles.flatMap((title, index) =>
      isMatch(index + 1, title) ? [{ index, text: `${index + 1}. ${title}` }] : [],
    );
    const count = `${hasMore ? "The first " : ""}${titles.length.toLocaleString("en")} games`;
    byId("load-count").textContent =
      matches.length < titles.length ? `${count}: ${matches.length} found` : count;
    fill(
      byId("load-games"),
      ...matches
        .slice(0, rows)
        .map(({ index, text }) =>
          html("button", { "data-key": index, click: () => this.#choose(index) }, text),
        ),
      (hasMore || matches.length > rows) &&
        html(
          "button.more",
          {
            "data-key": "more",
            "data-repeats": true,
            "data-count": matches.length,
            click: () => this.#listMore(matches.length),
          },
          "More…",
        ),
    );
  }

  /** @param {number} index */
  async #choose(index) {
    if (this.#listing) await this.#request(this.#listing.file, { index: String(index) });
  }

  /** @param {number} matchCount */
  async #listMore(matchCount) {
    const listing = this.#listing;
    if (!listing) return;
    if (listing.rows >= matchCount)
      await this.#request(listing.file, { first: String(listing.titles.length) });
    else listing.rows += ROWS_PER_PAGE;
    this.draw();
  }

  /**
   * @param {Blob} file
   * @param {{index?: string, first?: string}} wanted
   */
  async #request(file, wanted) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    byId("load-error").textContent = "";
    try {
      const answer = await api.load(file, { ...wanted, variant: field("load-variant").value });
      if ("titles" in answer) {
        const { titles = [], rows = ROWS_PER_PAGE } = this.#listing ?? {};
        const earlier = titles.slice(0, Number(wanted.first ?? 0));
        this.#listing = {
          file,
          titles: [...earlier, ...answer.titles],
          hasMore: answer.hasMore,
          rows,
        };
      } else {
        await this.#session.open(toOpenGame(twoPlayerGame(answer.record)));
        dialog("load-dialog").close();
        if (answer.notes.length > 0) toast(notesText(answer.notes));
      }
    } catch (error) {
      byId("load-error").textContent = messageOf(error);
    }
    this.#isBusy = false;
    this.draw();
  }
}

/**
 * @param {Session} session
 * @param {Variant[]} variants
 */
export function connectLoad(session, variants) {
  const box = new LoadDialog(session);
  byId("load-variant").append(...variantOptions(variants));
  onClick("open-load", () => box.open());
  onClick("load", () => box.read(new Blob([field("load-text").value])));
  onClick("choose-file", () => field("load-file").click());
  byId("load-filter").addEventListener("input", () => box.draw());
  field("load-file").addEventListener("change", () => {
    const file = field("load-file").files?.[0];
    if (file) box.read(file);
    // Otherwise choosing the same file again would go unnoticed.
    field("load-file").value = "";
  });
}
