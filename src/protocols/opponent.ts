import { FliplineError } from '../error.ts';
import type { Game } from '../rules/index.ts';

export type OpponentFault = 'not-started' | 'crashed' | 'hung' | 'refused' | 'illegal-move';

/** Something that another engine did, or failed to do, which ends a match. */
export class OpponentError extends FliplineError<OpponentFault> {
  override readonly name = 'OpponentError';
}

/** Lines to and from another engine. */
export interface Connection {
  send(line: string): void;
  /** The next line. Rejects with an `OpponentError` if the engine has died or is taking too long. */
  receive(): Promise<string>;
}

/** The move of an engine that gives up. */
export const RESIGN = 'resign';

/** Another engine, whatever protocol it speaks. */
export interface Opponent {
  readonly name: string;
  /** Makes it forget the last game. */
  newGame(): Promise<void>;
  /** Brings it up to the end of the game. This is not thinking time. */
  follow(game: Game): Promise<void>;
  /** Asks for a move where `follow` left it. The answer is in lower case, and not yet checked. */
  think(game: Game): Promise<string>;
}
