import type { Example, Occurrence, RepeatedMove, Turnaround } from 'flipline/analysis';
import type { VNode } from 'preact';
import { Board } from '../../../board/Board.tsx';
import { fullReasonText, reasonMarks } from '../../../game/reason.ts';
import { scoreText } from '../../../game/score.ts';
import { words } from '../../../i18n/insights.ts';
import { t } from '../../../i18n/review.ts';
import { Button } from '../../../ui/Button.tsx';
import { openOccurrence, player, positionsShown } from './state.ts';

type Listed = Example | RepeatedMove | Turnaround;

const AT_A_TIME = 3;
const MOST_GAMES = 3;

/** Moves on their boards, each with the way to its games. */
export function Positions({ title, moves }: { title: string; moves: readonly Listed[] }): VNode {
  const list = `${player.value ?? ''} ${title}`;
  const shown = positionsShown.value[list] ?? AT_A_TIME;
  const showMore = (): void => {
    positionsShown.value = { ...positionsShown.value, [list]: shown + 2 * AT_A_TIME };
  };
  return (
    <section class="card insight">
      <h3>
        {title} <span class="muted">{moves.length}</span>
      </h3>
      <ul class="positions">
        {moves.slice(0, shown).map((move) => (
          <Position key={JSON.stringify(placesOf(move)[0])} move={move} />
        ))}
      </ul>
      {shown < moves.length && <Button label={words().more} onClick={showMore} />}
    </section>
  );
}

function placesOf(move: Listed): Occurrence[] {
  if ('found' in move) return move.found;
  const { game, number, opponent, date } = move;
  return [{ game, number, opponent, date }];
}

function titleOf(move: Listed): string {
  if ('found' in move) return words().repeatedMove(move.move, move.games, move.loss.toFixed(0));
  if ('loss' in move) return t().review.loses(move.move, move.loss, move.kind === 'exact');
  const lead = scoreText({ ...move, score: move.bestScore });
  return words().stood(t().side[move.color], lead, move.number);
}

export function Position({ move }: { move: Listed }): VNode {
  const places = placesOf(move);
  const marks = {
    ...reasonMarks(move),
    [move.move]: { ring: 'wrong', spoken: t().review.played } as const,
    [move.best]: { ring: 'hint', spoken: t().score.best } as const,
  };
  return (
    <li>
      {/* The buttons lead to the same position on a board that can be read and used. */}
      <div class="position-picture" inert>
        <Board position={move.position} marks={marks} legal={[]} />
      </div>
      <div class="stack">
        <p>
          <strong>{titleOf(move)}</strong>
          <br />
          {fullReasonText(move)} {move.best !== move.move && t().story.best(move.best)}
        </p>
        {places.slice(-MOST_GAMES).map((place) => (
          <button
            type="button"
            class="position-game"
            key={place.game}
            onClick={() => openOccurrence(place)}
          >
            {[words().against(place.opponent ?? '?'), place.date].filter(Boolean).join(' · ')}
          </button>
        ))}
      </div>
    </li>
  );
}
