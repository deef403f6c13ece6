import { ClipboardPaste } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { importGames } from '../../../game/importing.ts';
import { t } from '../../../i18n/analyse.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { TextBox } from '../../../ui/TextBox.tsx';

/** A phone has no key for pasting: it needs a button, or a box to press on. */
export function PasteDialog({ onClose }: { onClose: () => void }): VNode {
  const words = t().sources;
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const [isDenied, setDenied] = useState(false);

  async function show(pasted: string): Promise<void> {
    setText(pasted);
    const { fault } = await importGames(pasted);
    setError(fault);
    if (!fault) onClose();
  }
  async function readClipboard(): Promise<void> {
    const pasted = await navigator.clipboard?.readText().catch(() => undefined);
    setDenied(!pasted?.trim());
    if (pasted?.trim()) await show(pasted);
  }
  function type(typed: string): void {
    setText(typed);
    setError(undefined);
  }

  return (
    <Dialog title={words.paste} onClose={onClose}>
      <Button
        look={text ? undefined : 'primary'}
        icon={ClipboardPaste}
        label={words.clipboard}
        onClick={readClipboard}
      />
      {isDenied && (
        <p class="muted" role="status">
          {words.noClipboard}
        </p>
      )}
      <TextBox
        label={words.box}
        rows={5}
        placeholder="f5d6c3d3c4…"
        value={text}
        error={error}
        onInput={type}
      />
      <Button
        look={text ? 'primary' : undefined}
        label={words.show}
        disabled={!text.trim()}
        onClick={() => show(text)}
      />
    </Dialog>
  );
}
