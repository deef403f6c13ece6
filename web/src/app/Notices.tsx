import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { importProgress } from '../game/importing.ts';
import { t } from '../i18n/index.ts';
import { dismiss, type Notice, notices } from '../state/notices.ts';
import { Button } from '../ui/Button.tsx';

/**
 * Notices cover neither the board nor its tools. One with details takes room above the screen, and of
 * the short ones the latest lies over the header.
 */
export function Notices(): VNode {
  const read = importProgress.value;
  const short = notices.value.findLast(({ detail }) => !detail);
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => notice.detail && <Message key={notice} notice={notice} />)}
      {short && read === undefined && <Message key={short} notice={short} />}
      {read !== undefined && (
        <div class="notice short card">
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

function Message({ notice }: { notice: Notice }): VNode {
  const { text, detail, action } = notice;
  function act(): void {
    dismiss(notice);
    action?.run();
  }
  return (
    <div class={detail ? 'notice card' : 'notice short card'}>
      <div class="grow">
        <p>{text}</p>
        {detail && <p class="muted">{detail}</p>}
      </div>
      {action && <Button label={action.label} onClick={act} />}
      <Button
        iconOnly
        look="quiet"
        icon={X}
        label={t().common.dismiss}
        onClick={() => dismiss(notice)}
      />
    </div>
  );
}
