import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { importProgress } from '../game/importing.ts';
import { t } from '../i18n/index.ts';
import { dismiss, type Notice, notices } from '../state/notices.ts';
import { Button } from '../ui/Button.tsx';

export function Notices(): VNode {
  const read = importProgress.value;
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <Toast key={notice.text} notice={notice} />
      ))}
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

function Toast({ notice }: { notice: Notice }): VNode {
  const { text, detail, action } = notice;
  function act(): void {
    dismiss(notice);
    action?.run();
  }
  return (
    <div class="notice card">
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
