import type { VNode } from 'preact';
import { reviewEffort } from '../../game/reviews.ts';
import { t } from '../../i18n/review.ts';
import { Choice } from '../../ui/Choice.tsx';

export function Settings(): VNode {
  return (
    <Choice
      label={t().review.effort}
      options={t().review.efforts}
      value={reviewEffort.value}
      onChange={(value) => {
        reviewEffort.value = value;
      }}
    />
  );
}
