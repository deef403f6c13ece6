import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { notifySaved } from '../game-store/page/backup.ts';
import { ask } from '../game-store/page/client.ts';
import { faultText } from '../i18n/errors.ts';
import { t } from '../i18n/index.ts';
import { ownBook, setOwnBook } from '../state/book.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { FilePicker } from '../ui/FilePicker.tsx';

/** Loads the user's own opening book, in any format that the command line imports. */
export function OwnBook(): VNode {
  const [reading, setReading] = useState(false);
  const [trouble, setTrouble] = useState<{ title: string; text: string }>();
  const words = t().book;
  const own = ownBook.value;

  function pick([file]: File[]): void {
    setReading(true);
    setTrouble(undefined);
    // A book is too large for the journal, so until it is stored a reload would lose it.
    void load(file).finally(() => setReading(false));
  }

  async function load(file: File): Promise<void> {
    const read = await ask((store) => store.convertBook(file));
    if (read?.fault) setTrouble({ title: t().common.unreadable, text: faultText(read.fault) });
    if (!read?.bytes) return;
    if (read.illegal > 0)
      setTrouble({ title: t().store.warned, text: words.illegal(read.illegal) });
    notifySaved(await setOwnBook({ name: file.name, bytes: read.bytes }), { text: words.loaded });
  }

  return (
    <div>
      <h3 class="field-label">{words.title}</h3>
      <div class="stack">
        <p class="muted" role="status">
          {reading ? words.reading : own ? words.using(own.name, own.book.size) : words.about}
        </p>
        {trouble && (
          <Callout tone="bad" title={trouble.title} alert>
            <p>{trouble.text}</p>
          </Callout>
        )}
        <div class="buttons">
          <FilePicker label={words.load} onPick={pick} />
          {own && (
            <Button icon={Trash2} label={words.remove} onClick={() => setOwnBook(undefined)} />
          )}
        </div>
      </div>
    </div>
  );
}
