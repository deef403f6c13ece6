import type { SparringMove } from 'flipline/analysis';
import { unhurried } from 'flipline/play';
import { balancedOpening, type Choice, createPlayer } from 'flipline/player';
import { ask } from '../../game-store/page/client.ts';
import { think } from '../../state/engine.ts';
import { replyChosen } from './clock.ts';
import { unsettled } from './help/advice.ts';
import { change, controller, dealing, play, runsHere, savedGame, timed } from './state.ts';

/** Without a clock the highest levels would think for minutes on a phone. */
const LONGEST_THOUGHT_S = 10;

type Reply = Choice | SparringMove;

/** What the computer owes the game on the board: its random start, or a reply. */
export function runOpponent(): (() => void) | undefined {
  const { size, level, clock, opening, partner } = savedGame.value;
  const { game, turn, waitingFor } = controller.value;
  if (dealing.value) {
    return think(
      ({ engine, signal }) => balancedOpening(engine, { size, signal }),
      (moves) => change({ moves, dealt: moves.length }),
    );
  }
  if (waitingFor !== 'computer' || !runsHere.value || unsettled.value) return undefined;
  return think(
    ({ engine, book, signal }) => {
      async function choose(): Promise<Reply> {
        const known =
          opening === 'sparring' &&
          (await ask((store) => store.spar(partner, turn, game.position)));
        if (known) return known;
        const time = clock ? undefined : LONGEST_THOUGHT_S;
        const player = await createPlayer({ engine, book, level, time });
        return timed.peek().choose(player, performance.now(), signal);
      }
      return unhurried(choose(), game, () => {
        if (!signal.aborted) replyChosen.value = true;
      });
    },
    (reply) => play(reply.move, 'games' in reply ? reply : undefined),
  );
}
