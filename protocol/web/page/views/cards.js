// The cards, laid over the board, from which musketeers and armies are picked.

import { byId, capitalised, fill, html } from "./dom.js";
import { movesText } from "./guide.js";
import { matchUpTable } from "./match_ups.js";
import { diagramKey, moveDiagram } from "./move_diagram.js";
import { picture } from "./pictures.js";
import { ARMIES } from "./rules_text.js";

/** @import { Session } from "../state/session.js" */

/** @param {Session} session */
export function drawCards(session) {
  const { phase } = session.shown;
  const isOpen = session.actions.length > 0 && (phase === "pick" || phase === "army");
  fill(byId("cards"), ...(isOpen ? (phase === "pick" ? musketeerCards : armyCards)(session) : []));
  // On a phone the cards are taller than the board, which would now be scrolled out of view.
  if (byId("board").inert && !isOpen) scrollTo(0, 0);
  byId("board").inert = isOpen;
  document.body.classList.toggle("shows-cards", isOpen);
}

/**
 * @param {Session} session
 * @param {string} token
 */
const cardAttributes = (session, token) => ({
  "data-token": token,
  click: () => session.play(token),
});

/** @param {Session} session */
function musketeerCards(session) {
  const { actor, fairies, waiting, refusalPair, musketeerValues } = session.shown;
  const taken = waiting[0]?.piece;
  const mayRefuse = refusalPair.length > 0;
  const cards = fairies.map((fairy) => {
    const isTaken = fairy.kind === taken?.kind;
    const value = musketeerValues?.[fairy.letter];
    return html(
      "button.card",
      isTaken && mayRefuse
        ? { disabled: true }
        : { ...cardAttributes(session, fairy.letter), title: movesText(fairy, "musketeer") },
      picture(fairy.kind, actor, fairy.letter),
      html("b", {}, capitalised(fairy.kind)),
      value !== undefined && html("small.value", {}, `Worth ${value.toFixed(1)}`),
      moveDiagram(fairy, actor),
      isTaken && html("span.ribbon", {}, "White’s pick"),
    );
  });
  return [
    html("h2", {}, taken ? "Black picks the second musketeer" : "White picks the first musketeer"),
    html(
      "p",
      {},
      "Both sides get both pieces.",
      musketeerValues && " The values are measured, and a knight is worth 3.",
    ),
    html("div.deck.musketeers", {}, ...cards),
    diagramKey(fairies),
    taken &&
      mayRefuse &&
      html(
        "button.button",
        cardAttributes(session, taken.letter),
        `Refuse, and play with ${refusalPair.map(capitalised).join(" and ")}`,
      ),
  ];
}

/** @param {Session} session */
function armyCards(session) {
  const { actor, answersSealed } = session.shown;
  const { engines, engineArmy } = session.savedGame;
  const knownArmy =
    engines.length === 1 && session.actions.find(({ token }) => token === engineArmy);
  const advice = knownArmy
    ? `The engine plays ${ARMIES[knownArmy.token].title}.`
    : "Neither side sees the other’s choice until both are made.";
  const cards = session.actions.map(({ token }) => {
    const { title, summary, pieces } = ARMIES[token];
    const special = Object.values(pieces).map(([name]) => name);
    const names =
      { classic: ["rook", "king", "queen"], twokings: [...special, ...special] }[token] ?? special;
    return html(
      "button.card",
      cardAttributes(session, token),
      html("span.troop", {}, ...names.map((name) => picture(name, actor))),
      html("b", {}, title),
      html("span", {}, summary),
    );
  });
  return [
    html("h2", {}, `${capitalised(actor)} picks an army`),
    html("p", {}, advice),
    html(
      "div.deck.armies",
      { role: "group", "aria-label": "Armies", tabindex: answersSealed && 0 },
      ...cards,
    ),
    matchUpTable(session.shown),
  ];
}
