import type { VNode } from 'preact';
import { Message } from '../game/Warnings.tsx';
import { progress } from '../game-store/page/progress.ts';
import { t } from '../i18n/index.ts';
import { dismiss, notices } from '../state/notices.ts';

/** The latest notice lies over the header, where it covers neither the board nor its tools. */
export function Notices(): VNode {
  const task = progress.value;
  const latest = notices.value.at(-1);
  return (
    <div class="notices" aria-live="polite">
      {latest && !task && <Message key={latest} {...latest} onDismiss={() => dismiss(latest)} />}
      {task && (
        <div class="notice card">
          <span class="spinner" />
          {task.label()}
          {task.share !== undefined && <progress value={task.share} aria-label={task.label()} />}
          {task.games && (
            <span class="muted" aria-hidden="true">
              {t().store.count(task.games)}
            </span>
          )}
        </div>
      )}
    </div>
  );
}
