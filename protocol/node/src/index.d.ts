/** The rules of Musketeer Chess, Chess 2 and other chess variants, and an engine for them. */

/** Loads the rules. The search and its networks are loaded only when an Engine needs them. */
export default function load(options?: LoadOptions): Promise<Riposte>;

export interface LoadOptions {
  /** The folder with a copy of the package's files, for a bundler that does not copy them. */
  baseUrl?: string | URL;
  /** Receives what a reader of variant files or PGN assumed or left out. Default: console.warn. */
  onWarning?: (message: string) => void;
}

/** Bad input throws an InputError or a TypeError, and changes nothing. */
export class InputError extends Error {}

export interface Riposte {
  version: string;
  Game: GameConstructor;
  /** Takes UCI options, as in { Hash: 16 }. A bad value rejects every call of the engine. */
  Engine: new (options?: Record<string, OptionValue>) => Engine;
  InputError: typeof InputError;
  /** The names of the built-in and the loaded variants. */
  variants(): string[];
  /**
   * Loads the text of a variant file, and returns the names of its variants. A variant replaces a
   * loaded one of the same name, but existing games keep their rules.
   */
  loadVariants(text: string): string[];
  /** In Chess 2 it shows two Classic armies. */
  startFen(variant: string): string;
  /** What is wrong with a FEN, or null. An unknown variant throws. */
  fenError(variant: string, fen: string): string | null;
  /** Each game with its tags and main line. A bad game throws, and `next` can then go on. */
  readPgn(text: string): IterableIterator<Game>;
}

export type Color = "white" | "black";
export type Phase =
  "move" | "pick" | "place" | "army" | "king_turn" | "challenge" | "answer" | "bluff";
export type OptionValue = string | number | bigint | boolean;

export interface RuleOptions {
  chess960?: boolean;
  checkForfeitsGate?: boolean;
}

export interface GameConstructor {
  /** Starts from `fen`, or else from the start position before any pick. */
  new (variant?: string, fen?: string | null, options?: RuleOptions): Game;
  /** A game before any pick, with random back ranks if the variant shuffles them. */
  randomStart(variant: string, seed?: number): Game;
  /** The game that `state` describes. Its history starts where the state does. */
  fromState(variant: string, state: string): Game;
}

/**
 * A game with its history. Every decision is an action, which is written as a token such as "e2e4",
 * "L@b0", "animals" or "bid1". A game is garbage-collected like any other object.
 */
export interface Game {
  readonly variant: string;
  /** The side that decides next. In a duel this may be the defender. */
  readonly actor: Color;
  readonly phase: Phase;
  readonly moveNumber: number;
  /** The tags that `pgn` writes. A Result tag overrides the outcome. */
  tags: Record<string, string>;

  /** One line with all that the rest of the game depends on, even a sealed choice. */
  state(): string;
  /**
   * A copy in which a choice that is sealed from `color` is "army?" or "bid?". It lists the legal
   * answers and can be searched, but no answer can be pushed on it.
   */
  seenBy(color: Color): Game;
  copy(): Game;

  /** There are none after a win or a stalemate. */
  legalActions(): string[];
  history(): string[];
  push(token: string): void;
  /** Returns the token. */
  pushSan(san: string): string;
  /** Takes back the last action, and returns its token. */
  pop(): string;

  san(token: string): string;
  /** The SAN of each action of a line that starts here. */
  sanLine(tokens: readonly string[]): string[];
  parseSan(san: string): string;
  /** In a duel it is the FEN before the capture, so store `state` instead. */
  fen(): string;
  pgn(): string;
  svg(bottom?: Color): string;

  /** Whether a king of the actor is attacked. */
  isCheck(): boolean;
  givesCheck(token: string): boolean;
  isCapture(token: string): boolean;
  /** Whether the actor must answer an army or a bid without seeing it. */
  hasSealedChoice(): boolean;
  /** Repetition and the fifty-move rule count once they can be claimed, unless that is turned off. */
  outcome(options?: { claimDraw?: boolean }): Outcome | null;
  canClaimDraw(): boolean;
  /** Whether the material of `color` rules out every win. */
  hasInsufficientMaterial(color: Color): boolean;
  /** False if no legal play lets `color` win, so that a win on time is a draw. */
  canWin(color: Color): boolean;

  /** The FEN letter on each occupied square, as in { e1: "K" }. */
  pieces(): Record<string, string>;
  /** `gate` is the square that the piece waits behind, or null while it is in hand. */
  waiting(): { piece: string; gate: string | null }[];
  /** They are 0 outside Chess 2. A sealed bid is not deducted. */
  stones(): Record<Color, number>;
  /** Null until both are known. */
  armies(): Record<Color, string> | null;
  /** The squares of both pieces, and the stones that the defender pays to challenge. */
  duel(): { attacker: string; victim: string; fee: number } | null;
}

export interface Outcome {
  result: "1-0" | "0-1" | "1/2-1/2";
  /** For example "checkmate" or "midline invasion". */
  reason: string;
  winner: Color | null;
  /** A draw by repetition or by the fifty-move rule, which a player would have to claim. */
  claimable: boolean;
}

/** As in UCI's `go`, with times in milliseconds. With no limit, a search takes a second. */
export interface Limits {
  nodes?: number | bigint;
  depth?: number;
  movetime?: number;
  mate?: number;
  wtime?: number;
  btime?: number;
  winc?: number;
  binc?: number;
  movestogo?: number;
  searchmoves?: readonly string[];
  /** Cancels the search, whose promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
}

/** Scores are for the actor. */
export interface Line {
  /** In centipawns. It is beyond 30000 or -30000 if `mate` is set. */
  score: number;
  /** The winner's turns until a forced win, negative if the actor loses. */
  mate: number | null;
  pv: string[];
  depth: number;
  nodes: number;
  /** If the engine draws its action at random, as for a bid, the chance of each action. */
  odds: Record<string, number>;
}

/** Searches in a worker, one call at a time. An idle engine does not keep Node running. */
export interface Engine {
  /** The token that the engine would play. It never looks at a sealed choice. */
  play(game: Game, limits?: Limits): Promise<string>;
  /** Up to `multipv` lines at full strength, best first. An army or a duel has one line. */
  analyse(game: Game, limits?: Limits & { multipv?: number }): Promise<Line[]>;
  setOption(name: string, value?: OptionValue): Promise<void>;
  /** Rejects the unfinished calls and ends the worker. A later call starts another. */
  close(): void;
}
