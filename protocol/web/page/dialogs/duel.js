// The duel dialog: the challenge, the sealed bids, and the card that reveals both.

import { capitalised, pluralize, html } from "../views/dom.js";
import { piecePicture, stones } from "../views/pictures.js";
import { pieceName } from "../views/rules_text.js";

/** @import { Child } from "../views/dom.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Duel, Ply, Position, Reveal } from "../state/types.js" */

/** @type {Reveal | null} The bids are animated once, however often they are drawn. */
let lastRevealed = null;

/**
 * @param {Duel} duel
 * @param {Position} position
 * @param {Child[]} bids The attacker's, then the defender's.
 * @param {boolean} attackerFell
 */
function duelPieces(duel, position, bids, attackerFell = false) {
  return html(
    "div.duellists",
    {},
    html(
      `span.duellist.${attackerFell ? "fallen" : ""}`,
      {},
      piecePicture(duel.attacker, position),
    ),
    bids[0],
    html("span.versus", {}, "vs"),
    bids[1],
    html("span.duellist", {}, piecePicture(duel.victim, position)),
  );
}

/**
 * The bids of the latest duel. They are shown until the second move after it.
 * @param {Ply[]} plies The plies that lead to the position.
 * @param {Position} position
 */
export function revealCard(plies, position) {
  const index = plies.findLastIndex((ply) => ply.reveal);
  const reveal = plies[index]?.reveal;
  const since = plies.slice(index + 1);
  if (!reveal || since.filter(({ phase }) => phase === "move").length > 1) return null;
  if (position.duel && since.some(({ phase }) => phase === "move")) return null;

  const { duel, attackerBid, defenderBid, attackerFell } = reveal;
  const isNew = since.length === 0 && JSON.stringify(reveal) !== JSON.stringify(lastRevealed);
  lastRevealed = reveal;
  const bids = [attackerBid, defenderBid].map((bid) =>
    html(`span.bid.${isNew ? "turning" : ""}`, {}, String(bid)),
  );
  const attacker = `${capitalised(duel.attacker.color)}’s ${pieceName(duel.attacker, position)}`;
  const verdict = attackerFell
    ? `${attacker} is outbid, ${attackerBid} to ${defenderBid}, and falls too.`
    : `${attacker} survives the duel, ${attackerBid} to ${defenderBid}.`;
  return html(
    "div.duel.reveal",
    {},
    duelPieces(duel, position, bids, attackerFell),
    html("p", {}, verdict),
  );
}

/**
 * @param {Duel} duel
 * @param {Position} position
 */
function question(duel, position) {
  const actor = capitalised(position.actor);
  const [attacker, victim] = [pieceName(duel.attacker, position), pieceName(duel.victim, position)];
  if (position.phase === "bluff")
    return `${actor} has called a bluff, and gains a stone or drains one.`;
  if (position.phase === "answer")
    return `${actor} is challenged. Match the sealed bid, or the ${attacker} falls.`;
  const fee = duel.fee ? ` A challenge costs ${pluralize(duel.fee, "stone")} more.` : "";
  return `${actor} loses the ${victim} on ${duel.square}. Outbid the ${attacker} to destroy it too.${fee}`;
}

/** @type {(duel: Duel, position: Position) => HTMLElement} */
const losingBidWarning = ({ attacker }, position) =>
  html(
    "p.warning",
    {},
    `If the ${pieceName(attacker, position)} falls, your king is left in check and you lose at once.`,
  );

/**
 * @param {Duel} duel
 * @param {Session} session
 */
export function duelDialog(duel, session) {
  const position = session.shown;
  const buttons = session.actions.map(({ token }) => {
    const bid = token.match(/^bid(\d)$/)?.[1];
    const words =
      { decline: "Decline", gain: "Gain a stone", drain: "Drain a stone" }[token] ?? `Bid ${bid}`;
    const attributes = { "data-token": token, click: () => session.play(token) };
    return html(
      "button.button",
      attributes,
      words,
      bid && bid !== "0" && stones(Number(bid)),
      position.losingBids.includes(token) && html("small.warning", {}, "may lose"),
    );
  });
  const bids = [
    html("span.bid.unmade"),
    position.phase === "answer" ? html("span.bid.sealed", {}, "?") : html("span.bid.unmade"),
  ];
  return html(
    "div.duel",
    { role: "dialog", "aria-label": "Duel", tabindex: 0 },
    position.phase !== "bluff" && duelPieces(duel, position, bids),
    html(
      "p",
      {},
      session.actions.length > 0
        ? question(duel, position)
        : `${capitalised(position.actor)} is deciding…`,
    ),
    buttons.length > 0 && position.losingBids.length > 0 && losingBidWarning(duel, position),
    html("div.buttons", {}, ...buttons),
  );
}
