import { untracked } from '@preact/signals';
import type { SparringMove } from 'flipline/analysis';
import { balancedOpening, type Choice, createPlayer } from 'flipline/player';
import { sideOf } from '../../game/line.ts';
import { ask } from '../../game-store/page/client.ts';
import { think, unhurried } from '../../state/engine.ts';
import { unsettled } from './advice.ts';
import { replyChosen, timeLeft } from './clock.ts';
import { change, dealing, ending, game, play, savedGame, usersTurn } from './state.ts';

/** Without a clock the highest levels would think for minutes on a phone. */
const LONGEST_THOUGHT_S = 10;

type Reply = Choice | SparringMove;

/** What the computer owes the game on the board: its random start, or a reply. */
export function runOpponent(): (() => void) | undefined {
  const { size, level, clock, opening, partner } = savedGame.value;
  const position = game.value;
  const side = sideOf(position.turn);
  if (dealing.value) {
    return think(
      ({ engine, signal }) => balancedOpening(engine, { size, signal }),
      (moves) => change({ moves, dealt: moves.length }),
    );
  }
  if (ending.value || usersTurn.value || unsettled.value) return undefined;
  return think(
    ({ engine, book, signal }) => {
      async function choose(): Promise<Reply> {
        const known =
          opening === 'sparring' &&
          (await ask((store) => store.spar(partner, side, position.position)));
        if (known) return known;
        const time = clock ? undefined : LONGEST_THOUGHT_S;
        const player = await createPlayer({ engine, book, level, time });
        const left = untracked(() => timeLeft(side));
        return player.chooseMove(position, { signal, clock: left, increment: clock?.increment });
      }
      const stopClock = (reply: Reply): Reply => {
        if (!signal.aborted) replyChosen.value = true;
        return reply;
      };
      return unhurried(choose().then(stopClock), position);
    },
    (reply) => play(reply.move, 'games' in reply ? reply : undefined),
  );
}
