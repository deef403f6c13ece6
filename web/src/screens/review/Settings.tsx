import type { VNode } from 'preact';
import { reviewEffort } from '../../game/reviews.ts';
import { t } from '../../i18n/review.ts';
import { boundTo, Choice } from '../../ui/Choice.tsx';

export function Settings(): VNode {
  return (
    <Choice label={t().review.effort} options={t().review.efforts} {...boundTo(reviewEffort)} />
  );
}
