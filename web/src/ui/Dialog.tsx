import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { Button } from './Button.tsx';
import { isSecondPress } from './double-tap.ts';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A double tap on the button that opens a dialog would close it again, as a tap outside. */
function ignoreSecondTap(event: Event): void {
  if (isSecondPress()) event.preventDefault();
}

/** A modal dialog, open for as long as it is rendered. Escape, Back and a tap outside close it. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => {
    const shown = dialog.current;
    const opener = document.activeElement;
    const leave = (): void => shown?.close();
    shown?.showModal();
    addEventListener('popstate', leave);
    return () => {
      removeEventListener('popstate', leave);
      leave();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      class="dialog card"
      ref={dialog}
      aria-label={title}
      closedby="any"
      onCancel={ignoreSecondTap}
      onClose={onClose}
    >
      <div class="stack">
        <div class="row">
          <h2 class="grow">{title}</h2>
          <Button iconOnly look="quiet" icon={X} label={t().common.close} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
