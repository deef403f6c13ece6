/// <reference lib="esnext.disposable" preserve="true" />
import type { Game } from '../rules/game.ts';

/** How to set up an engine. */
export interface EngineOptions {
  /** Threads that share each search, 1 to 64. Default: all cores, up to 32. */
  threads?: number;
  /** Size of the transposition table in MB. Default: 64, halved until it fits. */
  hash?: number;
  /** The bytes of a weights file, which limits the engine to its size of board. Default: the package's. */
  weights?: Uint8Array;
  /** What to call `weights` in an error message, such as its file name. */
  weightsName?: string;
  /** The board whose files load at the start. Another's load when it is first played. Default: 8. */
  size?: number;
  /** `false` picks the one-thread build, which needs no shared memory. Default: where available. */
  shared?: boolean;
}

/** A move, and what it is worth. */
export interface ScoredMove {
  /** A square such as `f5`, or `pass`. */
  move: string;
  /** In discs, for the side that plays the move. */
  score: number;
  /** In discs. Nine times in ten, the perfect-play score is within this of `score`. 0 for a proof. */
  margin: number;
  /** `exact` is a proof; `search` is an estimate. */
  kind: 'exact' | 'search';
  /** Plies searched, this move included. */
  depth: number;
  /** The expected line, starting with `move`. Passes are written out. */
  pv: string[];
}

/** The state of a search that is still running. */
export interface Progress {
  /** The best moves known so far, best first. */
  moves: ScoredMove[];
  /** The depth now being searched. */
  depth: number;
  /** How sure each pruning decision at that depth is, in percent. 100 prunes nothing unproved. */
  confidence: number;
  nodes: number;
  seconds: number;
}

/** What every search accepts. */
export interface SearchOptions {
  /** Stops the search. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called a few times a second. */
  onProgress?: (progress: Progress) => void;
  /** Builds on earlier searches. Faster along a game, but estimates then depend on what came before. */
  keepTable?: boolean;
}

/** How far to search, and which moves to score. */
export interface AnalyzeOptions extends SearchOptions {
  /** 1 to 30: picks the depth, the pruning and the point at which to solve. Default: 16. */
  level?: number;
  /** Plies to search, in place of the level's. Alone, it gives an estimate until it reaches the end. */
  depth?: number;
  /** Seconds to spend at most. Alone, it deepens until the time is up or the score is proved. */
  time?: number;
  /** With `time`: the seconds for a usual choice of move. A clear one gets less, and a close one more. */
  usualTime?: number;
  /** Solves exactly with this many empty squares or fewer, whatever the level or depth. */
  exactEmpties?: number;
  /** How many of the best moves to score. Default: all. */
  moves?: number | 'all';
  /** Leaves out the moves that lose more than this many discs against the best, which saves time. */
  within?: number;
  /** Looks at these moves alone. */
  only?: readonly string[];
}

/** A position's result under perfect play. */
export interface Solution {
  position: string;
  /** A best move: `pass` when the side must pass, `null` when the game is over. */
  move: string | null;
  /** In discs for the side to move, with empty squares going to the winner. */
  score: number;
  /** Perfect play to the end of the game. Passes are written out. */
  pv: string[];
  nodes: number;
  seconds: number;
}

/** A position's moves, scored. */
export interface Analysis {
  position: string;
  /** Best first. One `pass` when the side must pass; none when the game is over. */
  moves: ScoredMove[];
  nodes: number;
  seconds: number;
}

/** Which random games to play. */
export interface RandomGameOptions {
  /** Stops each game at this many empty squares, with a move still to play. Default: at its end. */
  empties?: number;
  /** From 0 to 2³² − 1. The same seed gives the same games. */
  seed?: number;
}

/** Searches positions of any size, on threads of its own. Calls made at once are queued. */
export interface Engine {
  /** Threads that share each search. */
  readonly threads: number;
  /** Size of the transposition table, in MB. */
  readonly hash: number;
  /** Whether it runs on shared memory, which threads need. */
  readonly shared: boolean;
  /** Proves the result of a position, given as text or as a game. */
  solve(position: string | Game, options?: SearchOptions): Promise<Solution>;
  /** Scores the moves of a position, given as text or as a game. */
  analyze(position: string | Game, options?: AnalyzeOptions): Promise<Analysis>;
  /** The evaluation alone, with no search: in discs, for the side to move. */
  evaluate(position: string | Game): Promise<number>;
  /** The transcripts of up to 100,000 games of random moves on 8×8. They may repeat. */
  randomGames(count: number, options?: RandomGameOptions): Promise<string[]>;
  /** Counts the leaves of the game tree from the start, `depth` plies down. */
  perft(depth: number, options?: { signal?: AbortSignal }): Promise<number>;
  /** Ends the threads. Calls that are running or queued reject. */
  close(): Promise<void>;
  /** Closes the engine at the end of an `await using` block. */
  [Symbol.asyncDispose](): Promise<void>;
}
