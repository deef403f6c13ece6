import type { Review } from 'flipline/analysis';
import type { VNode } from 'preact';
import { SIDES } from '../../game/line.ts';
import { t } from '../../i18n/review.ts';
import { Stone } from '../../ui/Stone.tsx';

/** How well each side played. */
export function Accuracies({ performance }: Pick<Review, 'performance'>): VNode {
  const words = t().review;
  return (
    <dl class="accuracies">
      {SIDES.map((side) => {
        const { accuracy, rating, margin } = performance[side];
        return (
          <div key={side}>
            <dt>
              <Stone side={side} />
              <span class="unseen">{t().side[side]}: </span>
              {words.accuracy}
            </dt>
            <dd>
              <strong>{Math.round(accuracy)}%</strong>
              {rating !== null && <small>{`${words.playedLike} ${rating} ±${margin}`}</small>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
