// The types of what the server sends and of what the page stores.

/** @typedef {"white" | "black"} Color */
/** @typedef {"move" | "pick" | "place" | "army" | "king_turn" | "challenge" | "answer" | "bluff"} Phase */

/**
 * @typedef {object} Piece
 * @property {Color} color
 * @property {string} kind Its name in lower case. A Chess 2 piece has the name of the one it replaces.
 * @property {string} letter
 */

/**
 * @typedef {object} Action
 * @property {string} token
 * @property {string} san
 * @property {"move" | "whirlwind" | "place" | "other"} type
 * @property {Piece | null} piece The piece that is moved, picked or placed.
 * @property {string | null} from
 * @property {string | null} target The square to click to play it.
 * @property {string[]} captured
 * @property {string | null} rook Where the castling rook stands.
 * @property {Piece | null} brings The piece that it promotes to, or else the one that enters.
 */

/**
 * A square that a piece reaches, as seen by White.
 * @typedef {object} Mark
 * @property {number} files
 * @property {number} ranks
 * @property {"leap" | "slide" | "hop" | "lame"} way
 * @property {"both" | "move" | "capture"} mode
 * @property {boolean} first Only from where pawns have their double step.
 * @property {boolean} goesOn The line continues past this square, off the diagram.
 */

/**
 * @typedef {object} Fairy
 * @property {string} kind
 * @property {string} letter
 * @property {string} betza
 * @property {string} words How it moves, or its Betza text again.
 * @property {Color | null} owner Null if both sides may have it.
 * @property {Mark[]} marks
 */

/** @typedef {"plain" | "musketeer" | "seirawan" | "chess2"} Layout */

/**
 * What is picked before the first move.
 * @typedef {object} Setup
 * @property {"pieces" | "armies"} subject
 * @property {{token: string, name: string}[]} options
 * @property {boolean} allowsSamePick
 */

/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {Layout} layout
 * @property {boolean} isOwn From the user's variant file.
 * @property {{kind: string, letter: string, isReserve: boolean, castles: boolean}[]} pieces
 * @property {boolean} hasDuels
 * @property {Setup | null} setup
 * @property {string[]} notes Warnings about its section of the variant file.
 */

/** @typedef {{attacker: Piece, victim: Piece, from: string, square: string, fee: number}} Duel */
/** @typedef {{duel: Duel, attackerBid: number, defenderBid: number, attackerFell: boolean}} Reveal */

/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {Layout} layout
 * @property {Color} actor
 * @property {Phase} phase
 * @property {boolean} answersSealed Whether the actor must answer a sealed choice.
 * @property {Ending | null} ending
 * @property {Record<string, Piece | undefined>} board
 * @property {string[]} checks
 * @property {{piece: Piece, gate: string | null}[]} waiting
 * @property {Fairy[]} fairies The fairy pieces in play, or on offer during the pick.
 * @property {string[]} refusalPair Empty where Black may pick White's piece again.
 * @property {Record<string, number | undefined> | null} musketeerValues By letter, where measured.
 * @property {Record<string, Record<string, number>> | null} matchUps The actor's score in percent, by
 *     its own army and then by the opponent's, where measured.
 * @property {Record<Color, string> | null} armies
 * @property {boolean} hasDuels
 * @property {Record<Color, number>} stones
 * @property {Duel | null} duel
 * @property {string[]} destroyed The earlier victims of the rampage that this duel is part of.
 * @property {string[]} losingBids The attacker's bids that lose the game at once if outbid.
 * @property {Record<Color, boolean>} canWin False if no sequence of legal moves wins for that side.
 * @property {Action[]} actions
 * @property {Action[]} lastTurn
 */

/**
 * @typedef {object} Ply
 * @property {string} san
 * @property {string} kind The piece that is picked or placed.
 * @property {string | null} gate The square that it is placed behind.
 * @property {Color} actor
 * @property {Phase} phase
 * @property {number} number
 * @property {Reveal} [reveal] On the last bid of a duel.
 */

/** @typedef {Record<Color, number>} Times What is left on the clocks, in milliseconds. */
/** @typedef {{remaining: Times, initial: number, increment: number}} ClockState */
/** @typedef {{result: string, reason: string, times?: Times}} Ending */

/**
 * The rules and the start position.
 * @typedef {object} Start
 * @property {string} variant
 * @property {string | null} fen Null for the start position.
 * @property {boolean} [chess960]
 * @property {boolean} [checkForfeitsGate]
 */

/** @typedef {Start & {tokens: string[]}} Game One line of play. */

/**
 * @typedef {object} Remarks
 * @property {string} [comment]
 * @property {number[]} [glyphs] PGN's numeric annotation glyphs.
 * @property {number} [clock] The actor's remaining time.
 */

/**
 * @typedef {object} NodeFields
 * @property {number} id
 * @property {number} parent
 * @property {string} token
 * @property {Ply} ply Not stored. The root has none.
 * @property {boolean} [isSealed] The other side has yet to answer it, so nothing may show it.
 * @property {Times} [times] Both clocks after it, if it was played here.
 * @property {Remarks} [lead] The comment before it, at the start of a variation.
 * @property {{grade: string, better: string}} [verdict] A review's verdict on a mistake.
 */

/** @typedef {NodeFields & Remarks} TreeNode An action, and the position that it leads to. */

/**
 * Everything that a PGN holds. A record is immutable: an edit makes a new one.
 * @typedef {object} GameRecord
 * @property {Start} start
 * @property {TreeNode[]} nodes The root is first, and siblings are in their order.
 * @property {number} last The end of the main line. All other lines are variations.
 * @property {Record<Color, string>} names
 * @property {string[][]} tags Other tags, as [name, value].
 * @property {Ending | null} ending An ending that the position does not show, such as a resignation.
 */

/**
 * A game record with its players, clock and board orientation.
 * @typedef {object} SavedGame
 * @property {GameRecord} record
 * @property {Color[]} engines
 * @property {number | null} engineRating Null for full strength.
 * @property {string | null} engineArmy An army's token, or "random". Null lets the engine choose.
 * @property {string | null} resultId Where its result is stored, if it was started as a rated game.
 *     Copies of the game share it, so they count once.
 * @property {ClockState | null} clock
 * @property {Color} bottom
 * @property {boolean} isPaused
 */

/**
 * A puzzle, or a second try at a mistake. It replaces the game on the board for a while.
 * @typedef {object} Exercise
 * @property {string} title
 * @property {string} message
 * @property {"open" | "missed" | "solved" | "shown"} stage
 * @property {(token: string) => Promise<void>} attempt
 * @property {() => Promise<void>} showSolution
 * @property {(() => void) | null} next
 */

/** @typedef {{theme: string, start: Start, turns: number}} Puzzle */

/**
 * A position in the editor, legal or not.
 * @typedef {object} Draft
 * @property {string} variant
 * @property {boolean} chess960
 * @property {boolean} checkForfeitsGate
 * @property {Record<string, string | undefined>} board Letters as in FEN.
 * @property {string} turn As in FEN.
 * @property {string[]} castling The squares of the rooks.
 * @property {string[]} gates Seirawan: the other squares whose pieces have not moved.
 * @property {string} enPassant A file, or nothing.
 * @property {number} halfmoves
 * @property {number} moveNumber
 * @property {({letter: string} & Record<Color, string>)[]} reserves A file, "?" in hand, or "-".
 * @property {Record<Color, string> | null} armies
 * @property {Record<Color, number>} stones
 */

/**
 * From White's side.
 * @typedef {object} Evaluation
 * @property {number} centipawns
 * @property {number | null} mateIn
 * @property {boolean} isDrawn Drawn by the rules or by a tablebase, and not merely level.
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

/**
 * The connection to the engine.
 * @typedef {object} Transport
 * @property {string} outageAdvice What to tell the user when it does not answer.
 * @property {(path: string, body: Blob | string, signal?: AbortSignal,
 *     onNews?: (news: any) => void) => Promise<any>} exchange The path is a route with its query.
 *     Gives the answer or else `{error, isMissingFile?}`, and rejects if none comes.
 */

export {};
