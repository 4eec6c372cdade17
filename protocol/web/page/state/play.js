// The steps that play a game: actions, resignation and flag falls. Each runs within a step of
// the session.

import { ownVictims } from "../views/rules_text.js";
import * as api from "./api.js";
import { flagEnding, runFor, timesAfterAction } from "../record/clock.js";
import { addVariation, updateNode, childWith, extendMainLine } from "../record/edits.js";
import { tryAction } from "./positions.js";
import { randomItem } from "./random.js";
import { gameAt, nodeOf } from "../record/tree.js";

/** @import { Session } from "./session.js" */
/** @import { Color, Ending } from "./types.js" */

/**
 * The user's action in the position shown.
 * @param {Session} session
 * @param {string} token
 * @param {boolean} [needsConfirmation]
 */
export async function playAction(session, token, needsConfirmation) {
  const action = session.actions.find((each) => each.token === token);
  if (!action) return;
  needsConfirmation ??= ownVictims(action, session.shown).length > 0;
  session.proposal = needsConfirmation ? action : null;
  if (session.proposal) return;
  if (session.exercise) await session.exercise.attempt(token);
  else await (session.isAtLivePosition ? playInGame : playInVariation)(session, token);
}

/**
 * The next action of the main line, by a human or by the engine.
 * @param {Session} session
 * @param {string} token
 */
export async function playInGame(session, token) {
  const { live } = session;
  const isEngine = session.savedGame.engines.includes(live.actor);
  // The time that the requests below take is charged to nobody.
  session.clock &&= runFor(session.clock, null, performance.now());
  if (await checkFlag(session)) return;

  const before = await revealSealedChoice(session, token);
  const { ply, position } = await tryAction(before, before.last, token);
  const { clock } = session;
  const times = clock ? timesAfterAction(before, clock, live, performance.now()) : undefined;
  const isSealed = position.answersSealed || undefined;
  const record = extendMainLine(before, {
    token,
    ply,
    isSealed,
    times,
    clock: times?.[live.actor],
  });

  const isReply = isEngine && session.awaitsReply;
  const cursor = session.isAtEnd ? record.last : session.cursor;
  // Undo must not stop at a sealed choice that has since been seen.
  await session.commit(record, cursor, isReply || live.answersSealed);
  session.awaitsReply = isReply || !isEngine;
  session.savedGame = { ...session.savedGame, isPaused: false };
}

/**
 * The army that New game has set for the engine. There is none until the second army is chosen, so
 * a random one is never in the browser while it is a secret.
 * @param {Session} session
 */
export function presetArmy({ savedGame: { engineArmy }, live }) {
  if (live.phase !== "army" || !live.answersSealed) return undefined;
  const armies = live.actions.map(({ token }) => token);
  return engineArmy === "random" ? randomItem(armies) : armies.find((army) => army === engineArmy);
}

/**
 * The record with its last action unsealed. The engine draws its sealed choice only now.
 * @param {Session} session
 * @param {string} answer
 */
async function revealSealedChoice(session, answer) {
  const { record, savedGame } = session;
  const last = nodeOf(record, record.last);
  if (!last.isSealed) return record;
  if (!last.token.endsWith("?")) return updateNode(record, last.id, { isSealed: undefined });
  const token =
    presetArmy(session) ??
    (await api.reveal(gameAt(record, last.id), savedGame.engineRating, answer)).token;
  return updateNode(record, last.id, {
    token,
    ply: { ...last.ply, san: token },
    isSealed: undefined,
  });
}

/**
 * @param {Session} session
 * @param {string} token
 */
async function playInVariation(session, token) {
  const { record, cursor } = session;
  const existing = childWith(record, cursor, token);
  if (existing) return session.show(record, existing.id);
  const { ply } = await tryAction(record, cursor, token);
  const grown = addVariation(record, cursor, [{ token, ply }]);
  return session.commit(grown, grown.nodes[grown.nodes.length - 1].id);
}

/**
 * @param {Session} session
 * @param {Ending} ending
 */
async function endGame(session, ending) {
  if (session.ending) return;
  const times = session.timesLeft(performance.now()) ?? undefined;
  await session.commit({ ...session.record, ending: { ...ending, times } }, session.cursor);
}

/** @type {(session: Session, loser: Color) => Promise<void>} */
export const resign = (session, loser) =>
  endGame(session, { result: loser === "white" ? "0-1" : "1-0", reason: "resignation" });

/**
 * Ends the game if the side to act is out of time, and says whether it was.
 * @param {Session} session
 */
export async function checkFlag(session) {
  const { live } = session;
  const hasFallen = session.timesLeft(performance.now())?.[live.actor] === 0;
  if (hasFallen) await endGame(session, flagEnding(live.actor, live));
  return hasFallen;
}
