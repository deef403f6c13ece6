import { ChartColumn, ListChecks, Pause } from 'lucide-preact';
import type { VNode } from 'preact';
import { words } from '../i18n/review-all.ts';
import { go } from '../state/route.ts';
import { Button } from '../ui/Button.tsx';
import { useWhileShown } from '../ui/hooks.ts';
import { backlog, reviewingAll, watchMyGames } from './review-all.ts';
import './review-all.css';

/** The way to review all of the user's games, its progress, and the way to what they show. */
export function ReviewAll({ withInsights = true }: { withInsights?: boolean }): VNode | null {
  useWhileShown(watchMyGames);
  if (!backlog.value) return null;
  const { total, waiting } = backlog.value;
  const done = total - waiting.length;
  const running = reviewingAll.value;
  const toggle = (): void => {
    reviewingAll.value = !running;
  };
  return (
    <div class="review-all">
      {waiting.length > 0 && (
        <Button
          icon={running ? Pause : ListChecks}
          label={running ? words().pause : words().start}
          onClick={toggle}
        />
      )}
      {withInsights && (
        <Button icon={ChartColumn} label={words().insights} onClick={() => go('review/insights')} />
      )}
      {total > 0 && (
        <p class="muted">
          {running && <progress value={done} max={total} aria-label={words().start} />}
          {words().progress(done, total)}
        </p>
      )}
    </div>
  );
}
