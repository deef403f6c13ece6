import type { VNode } from 'preact';
import { t } from '../../i18n/practise.ts';
import { retry } from './cards/retry.ts';

const KINDS = ['today', 'puzzles', 'counting', 'openings', 'mistakes'] as const;
export type Kind = (typeof KINDS)[number];

/** A game's mistakes have a tab only while some are left to retry. */
export function Tabs({ current }: { current: Kind }): VNode {
  const isRetrying = current === 'mistakes' || retry.state.value?.mistake;
  return (
    <nav class="segments practise-tabs" aria-label={t().screens.practise}>
      {KINDS.filter((kind) => kind !== 'mistakes' || isRetrying).map((kind) => (
        <a
          key={kind}
          href={`#/practise/${kind}`}
          aria-current={kind === current ? 'page' : undefined}
        >
          {t().practise.kinds[kind]}
        </a>
      ))}
    </nav>
  );
}
