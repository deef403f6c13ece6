import { ChartColumn, ListChecks, Pause } from 'lucide-preact';
import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Backlog } from '../game-store/worker/listing.ts';
import type { Selection } from '../game-store/worker/search.ts';
import { words } from '../i18n/review-all.ts';
import { go } from '../state/route.ts';
import { Button } from '../ui/Button.tsx';
import { useWhileShown } from '../ui/hooks.ts';
import { myGames } from './names.ts';
import { runningBacklog, toReview, watchBacklog } from './review-all.ts';
import './review-all.css';

interface ReviewAllProps {
  /** Default: the user's games. */
  games?: Selection;
  withInsights?: boolean;
}

/** The way to review some games, its progress, and the way to what they show. */
export function ReviewAll({ games, withInsights = true }: ReviewAllProps): VNode {
  const [own, setOwn] = useState<Backlog>();
  const running = runningBacklog.value;
  useWhileShown(
    useCallback(
      () => (toReview.value ? undefined : watchBacklog(games ?? myGames(), setOwn)),
      [JSON.stringify(games)],
    ),
  );
  const { total = 0, waiting = 0 } = running ?? own ?? {};
  const done = total - waiting;
  const start = games ? words().startListed(waiting) : words().start;
  const toggle = (): void => {
    toReview.value = toReview.value ? null : (games ?? myGames());
  };
  return (
    <div class="review-all">
      {waiting > 0 && (
        <Button
          icon={toReview.value ? Pause : ListChecks}
          label={toReview.value ? words().pause : start}
          onClick={toggle}
        />
      )}
      {withInsights && (
        <Button icon={ChartColumn} label={words().insights} onClick={() => go('review/insights')} />
      )}
      {total > 0 && (
        <p class={running ? 'muted running' : 'muted'}>
          {running && <progress value={done} max={total} aria-label={words().start} />}
          {words().progress(done, total)}
        </p>
      )}
    </div>
  );
}
