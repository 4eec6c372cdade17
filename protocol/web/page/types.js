// The shapes of what the server sends and of what the page stores.

/** @typedef {"white" | "black"} Color */
/** @typedef {"move" | "pick" | "place" | "army" | "king_turn" | "challenge" | "answer" | "bluff"} Phase */

/**
 * @typedef {object} Piece
 * @property {Color} color
 * @property {string} kind Its name in lower case. A Chess 2 piece has that of the one it replaces.
 * @property {string} letter
 */

/**
 * @typedef {object} Action
 * @property {string} token
 * @property {string} san
 * @property {"move" | "whirlwind" | "place" | "other"} type
 * @property {Piece | null} piece What moves, or is picked or placed.
 * @property {string | null} from
 * @property {string | null} target The square that one clicks to play it.
 * @property {string[]} captured
 * @property {string | null} rook Where the castling rook stands.
 * @property {Piece | null} brings The piece that it promotes to, or else the one that enters.
 */

/**
 * A fairy piece, with its moves as [files, ranks] from the middle of a 7 x 7 board.
 * @typedef {object} Fairy
 * @property {string} kind
 * @property {string} letter
 * @property {string} betza
 * @property {number[][]} leaps
 * @property {number[][]} slides
 * @property {boolean} slidesOn Whether its slides go beyond that board.
 */

/** @typedef {{attacker: Piece, victim: Piece, from: string, square: string, fee: number}} Duel */
/** @typedef {{duel: Duel, attackerBid: number, defenderBid: number, attackerFell: boolean}} Reveal */

/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {Color} actor
 * @property {Phase} phase
 * @property {Ending | null} ending
 * @property {Record<string, Piece | undefined>} board
 * @property {string[]} checks
 * @property {{piece: Piece, gate: string | null}[]} waiting
 * @property {Fairy[]} fairies Those in play, or on offer during the pick.
 * @property {string[]} refusalPair
 * @property {Record<Color, string> | null} armies
 * @property {Record<Color, number>} stones
 * @property {Duel | null} duel
 * @property {Action[]} actions
 * @property {Action[]} lastTurn
 */

/**
 * @typedef {object} Ply
 * @property {string} san
 * @property {string} kind What is picked or placed.
 * @property {Color} actor
 * @property {Phase} phase
 * @property {number} number
 * @property {Reveal} [reveal] On the last bid of a duel.
 */

/** @typedef {{plies: Ply[], position: Position}} Snapshot */
/** @typedef {{result: string, reason: string}} Ending */

/**
 * @typedef {object} Game
 * @property {string} variant
 * @property {string | null} fen Null for the start position.
 * @property {string[]} tokens
 * @property {boolean} [chess960]
 * @property {boolean} [checkForfeitsGate]
 */

/** @typedef {{remaining: Record<Color, number>, initial: number, increment: number}} ClockState */

/**
 * All that a PGN tells of a game.
 * @typedef {object} Score
 * @property {Game} game
 * @property {Record<Color, string>} names
 * @property {Record<number, string>} comments By the number of plies before them.
 * @property {string[][]} tags Other tags, as [name, value].
 * @property {Ending | null} ending One that the board does not show, such as a resignation.
 */

/** @typedef {{engines: Color[], level: number, clock: ClockState | null, bottom: Color}} Table */
/** @typedef {Score & Table} Sitting */

/**
 * From White's side.
 * @typedef {object} Evaluation
 * @property {number} centipawns
 * @property {number | null} mateIn
 * @property {boolean} isDrawn By the rules or a table, and not merely level.
 * @property {number} expected White's expected score, from 0 to 1.
 */

/**
 * @typedef {object} Report
 * @property {number} depth
 * @property {number} nodesPerSecond
 * @property {Evaluation} evaluation
 * @property {Action | null} best
 * @property {{evaluation: Evaluation, first: Action, plies: Ply[]}[]} lines
 * @property {{color: Color, chances: {token: string, probability: number}[]}[]} odds
 */

export {};
