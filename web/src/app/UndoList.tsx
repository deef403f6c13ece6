import { History } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { language } from '../i18n/language.ts';
import { undoables } from '../state/undo.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { takesText } from '../ui/fields.ts';

function onKey(event: KeyboardEvent): void {
  const typing = takesText(event.target);
  if (event.key !== 'z' || !(event.ctrlKey || event.metaKey) || event.shiftKey || typing) return;
  event.preventDefault();
  undoables.peek()[0]?.undo();
}

/** All that was removed or replaced in this tab, to bring back in any order. */
export function UndoList(): VNode {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const entries = undoables.value;
  const { title, none } = t().undo;
  return (
    <>
      {entries.length > 0 && (
        <Button iconOnly look="quiet" icon={History} label={title} onClick={() => setOpen(true)} />
      )}
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {entries.length === 0 && <p class="muted">{none}</p>}
          {entries.map((entry) => (
            <div class="row" key={entry}>
              <div class="grow">
                <p>{entry.text()}</p>
                <p class="muted">{new Date(entry.time).toLocaleTimeString(language.value)}</p>
              </div>
              <Button label={t().common.undo} onClick={entry.undo} />
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
