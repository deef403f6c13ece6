import type { Side } from 'flipline';
import type { Loss, Review, ReviewedMove } from 'flipline/analysis';
import { Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { retryMistakes } from '../../game/entrances/practise.ts';
import { SIDES } from '../../game/line.ts';
import { lossText } from '../../game/score.ts';
import { t } from '../../i18n/review.ts';
import { Button } from '../../ui/Button.tsx';
import { Stone } from '../../ui/Stone.tsx';
import { kept, mistakes, type Subject, usersColor } from './state.ts';

const totalText = ({ total, exact }: Loss): string => lossText(total, exact ? 'exact' : 'search');
const mistakesOf = (side: Side): ReviewedMove[] =>
  mistakes.value.filter(({ color }) => color === side);

/** What each side lost. */
export function Losses({ losses }: { losses: Review['losses'] }): VNode {
  const words = t().review;
  return (
    <table class="losses">
      <thead>
        <tr>
          {[words.lost, words.stages.midgame, words.stages.endgame, words.mistakes].map(
            (heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => (
          <tr key={side}>
            <th scope="row">
              <Stone side={side} /> {totalText(losses[side])}
            </th>
            <td>{totalText(losses[side].midgame)}</td>
            <td>{totalText(losses[side].endgame)}</td>
            <td>{mistakesOf(side).length}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The way to retry all of a side's mistakes: the user's, if it is known. */
export function RetryButtons({ game }: { game: Subject }): VNode | null {
  const sides = SIDES.filter(
    (side) => mistakesOf(side).length > 0 && side === (usersColor.value ?? side),
  );
  const { level, exactEmpties } = kept.value ?? {};
  if (sides.length === 0) return null;
  return (
    <section class="retry">
      <div class="buttons">
        {sides.map((side) => (
          <Button
            key={side}
            icon={Target}
            label={t().review.practise(t().side[side])}
            onClick={() => retryMistakes(game, mistakesOf(side), { level, exactEmpties })}
          />
        ))}
      </div>
    </section>
  );
}
