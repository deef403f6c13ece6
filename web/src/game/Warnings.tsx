import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../i18n/index.ts';
import { type Notice, warnings, withdraw } from '../state/notices.ts';
import { Button } from '../ui/Button.tsx';

/** Beside a board they go in its panel, where they cannot push it out of view. */
export function Warnings(): VNode {
  return (
    <div class="warnings" aria-live="polite">
      {warnings.value.map(({ topic, words }) => (
        <Message key={topic} {...words()} onDismiss={() => withdraw(topic)} />
      ))}
    </div>
  );
}

type MessageProps = Notice & { detail?: string; onDismiss: () => void };

/** A notice or a warning. Taking its action dismisses it. */
export function Message({ text, detail, action, onDismiss }: MessageProps): VNode {
  function act(): void {
    onDismiss();
    action?.run();
  }
  return (
    <div class="notice card">
      <div class="grow">
        <p>{text}</p>
        {detail && <p class="muted">{detail}</p>}
      </div>
      {action && <Button label={action.label} onClick={act} />}
      <Button iconOnly look="quiet" icon={X} label={t().common.dismiss} onClick={onDismiss} />
    </div>
  );
}
