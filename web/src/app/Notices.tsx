import type { VNode } from 'preact';
import { importProgress } from '../game/importing.ts';
import { Message } from '../game/Warnings.tsx';
import { t } from '../i18n/index.ts';
import { dismiss, notices } from '../state/notices.ts';

/** The latest notice lies over the header, where it covers neither the board nor its tools. */
export function Notices(): VNode {
  const read = importProgress.value;
  const latest = notices.value.at(-1);
  return (
    <div class="notices" aria-live="polite">
      {latest && read === undefined && (
        <Message key={latest} {...latest} onDismiss={() => dismiss(latest)} />
      )}
      {read !== undefined && (
        <div class="notice card">
          <span class="spinner" />
          {t().library.reading}
          {read > 0 && (
            <span class="muted" aria-hidden="true">
              {t().library.count(read)}
            </span>
          )}
        </div>
      )}
    </div>
  );
}
