import * as v from 'valibot';
import { checkArgument, FUNCTION, GAME } from '../arguments.ts';
import type { Game } from '../rules/game.ts';
import { PASS } from '../rules/square.ts';

/** Long enough for the discs to turn, and for a pass to be read. */
const REPLY_MS = 600;
const REPLY_AFTER_PASS_MS = 1500;

const wait = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

/**
 * Holds the computer's reply back so that a person can follow the game. A reply's own `pause` is
 * part of its thinking. `onDecided` is called after that, for the rest is not on its clock.
 */
export async function unhurried<Reply extends object>(
  reply: Reply | Promise<Reply>,
  game: Game,
  onDecided?: () => void,
): Promise<Reply> {
  checkArgument('game', game, GAME);
  checkArgument('onDecided', onDecided, v.nullish(FUNCTION));
  const seen = wait(game.history.at(-1)?.move === PASS ? REPLY_AFTER_PASS_MS : REPLY_MS);
  const start = performance.now();
  const chosen = await reply;
  checkArgument('reply', chosen, v.object({}));
  // The time that the reply took to come, as for a download, counts towards its pause.
  const pause = 'pause' in chosen && typeof chosen.pause === 'number' ? 1000 * chosen.pause : 0;
  const rest = start + pause - performance.now();
  if (rest > 0) await wait(rest);
  onDecided?.();
  await seen;
  return chosen;
}
