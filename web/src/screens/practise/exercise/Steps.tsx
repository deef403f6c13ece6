import type { VNode } from 'preact';
import { t } from '../../../i18n/practise.ts';

export function Steps({ done, total }: { done: number; total: number }): VNode {
  return (
    <div
      class="steps"
      role="progressbar"
      aria-label={t().practise.progress}
      aria-valuenow={done}
      aria-valuemax={total}
    >
      <span style={{ width: `${(100 * done) / Math.max(1, total)}%` }} />
    </div>
  );
}
