import type { VNode } from 'preact';
import { t } from '../../i18n/practise.ts';

export function Steps({ done, total }: { done: number; total: number }): VNode {
  return (
    <div
      class="steps"
      role="progressbar"
      aria-label={t().practise.progress}
      aria-valuenow={done}
      aria-valuemax={total}
    >
      {Array.from({ length: total }, (_, step) => (
        <span key={step} class={step < done ? 'done' : undefined} />
      ))}
    </div>
  );
}
