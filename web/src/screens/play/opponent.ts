import { signal } from '@preact/signals';
import type { SparringMove } from 'flipline/analysis';
import { unhurried } from 'flipline/play';
import {
  balancedOpening,
  type Choice,
  createPlayer,
  type PlayerOptions,
  ratingOfLevel,
} from 'flipline/player';
import { ask } from '../../game-store/page/client.ts';
import { t } from '../../i18n/play.ts';
import { think } from '../../state/engine.ts';
import { messageOf, warn, withdraw } from '../../state/notices.ts';
import { computerThinks } from './clock.ts';
import { unsettled } from './help/advice.ts';
import { change, controller, dealing, play, runsHere, savedGame, timed } from './state.ts';

/** Without a clock the highest levels would think for minutes on a phone. */
const LONGEST_THOUGHT_S = 10;

type Reply = Choice | SparringMove;

/** An effect that deals a balanced random start, or plays the computer's move when it is due. */
export function runOpponent(): (() => void) | undefined {
  const { size, level } = savedGame.value;
  if (dealing.value) {
    return think(
      ({ engine, signal }) => balancedOpening(engine, { size, signal }),
      (moves) => change({ moves, dealt: moves.length }),
    );
  }
  const isDue = controller.value.waitingFor === 'computer' && runsHere.value && !unsettled.value;
  if (!isDue) return undefined;
  if (ratingOfLevel(level)) return replyWithoutEngine();
  return think(({ signal, ...kit }) => reply(kit, signal), playReply);
}

const retries = signal(0);

/** A rated opponent needs only its own small file, so it does not wait for the engine to load. */
function replyWithoutEngine(): () => void {
  const stop = new AbortController();
  const tried = retries.value;
  const retry = (): void => {
    retries.value = tried + 1;
  };
  Promise.resolve()
    .then(() => reply({}, stop.signal))
    .then((chosen) => stop.signal.aborted || playReply(chosen))
    .catch((error) => {
      if (stop.signal.aborted) return;
      warn('opponent', () => ({
        text: t().play.noOpponent,
        detail: messageOf(error),
        action: { label: t().game.retry, run: retry },
      }));
    });
  return () => {
    stop.abort();
    withdraw('opponent');
  };
}

function reply(kit: Pick<PlayerOptions, 'engine' | 'book'>, signal: AbortSignal): Promise<Reply> {
  const { level, clock, opening, partner } = savedGame.peek();
  const { game, turn } = controller.peek();
  const setThinking = (is: boolean): void => {
    if (!signal.aborted) computerThinks.value = is;
  };
  async function choose(): Promise<Reply> {
    const known =
      opening === 'sparring' && (await ask((store) => store.spar(partner, turn, game.position)));
    if (known) return known;
    const player = await createPlayer({
      ...kit,
      level,
      time: clock ? undefined : LONGEST_THOUGHT_S,
    });
    // A rated opponent chooses at once, but may have to download its file. Its clock runs after that.
    setThinking(kit.engine !== undefined);
    const choice = await timed.peek().choose(player, performance.now(), signal);
    setThinking(true);
    return choice;
  }
  return unhurried(choose(), game, () => setThinking(false));
}

function playReply(chosen: Reply): void {
  play(chosen.move, 'games' in chosen ? chosen : undefined);
}
