import type { Loss, Review } from 'flipline/analysis';
import { Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { retryMistakes } from '../../game/entrances/practise.ts';
import { lossText } from '../../game/score.ts';
import { t } from '../../i18n/review.ts';
import { Button } from '../../ui/Button.tsx';
import { Stone } from '../../ui/Stone.tsx';
import { mistakes, type Subject } from './state.ts';

const totalText = ({ total, exact }: Loss): string => lossText(total, exact ? 'exact' : 'search');

/** What each side lost, and the way to retry its mistakes. */
export function Losses({ game, losses }: { game: Subject; losses: Review['losses'] }): VNode {
  const words = t().review;
  const sides = (['black', 'white'] as const).map((side) => ({
    side,
    own: mistakes.value.filter(({ color }) => color === side),
  }));
  const toRetry = sides.filter(({ side, own }) => own.length > 0 && side === (game.side ?? side));
  return (
    <section>
      <table class="losses">
        <thead>
          <tr>
            {[words.lost, words.midgame, words.endgame, words.mistakes].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sides.map(({ side, own }) => (
            <tr key={side}>
              <th scope="row">
                <Stone side={side} /> {totalText(losses[side])}
              </th>
              <td>{totalText(losses[side].midgame)}</td>
              <td>{totalText(losses[side].endgame)}</td>
              <td>{own.length}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {toRetry.length > 0 && (
        <div class="buttons">
          {toRetry.map(({ side, own }) => (
            <Button
              key={side}
              icon={Target}
              label={words.practise(t().side[side])}
              onClick={() => retryMistakes(game, own)}
            />
          ))}
        </div>
      )}
    </section>
  );
}
