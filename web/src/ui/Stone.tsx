import type { Side } from 'flipline';
import type { VNode } from 'preact';
import { t } from '../i18n/index.ts';

/** A small disc that stands for a side, or a larger one that holds its count. */
export function Stone({ side, count }: { side: Side; count?: number }): VNode {
  const counted = count !== undefined;
  const name = counted ? `${t().side[side]} ${count}` : t().side[side];
  return (
    <span class={`stone ${side} ${counted ? 'counted' : ''}`} role="img" aria-label={name}>
      {count}
    </span>
  );
}
