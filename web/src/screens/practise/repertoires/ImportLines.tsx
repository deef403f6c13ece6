import type { Side } from 'flipline';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n/practise.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { FilePicker } from '../../../ui/FilePicker.tsx';
import { TextBox } from '../../../ui/TextBox.tsx';
import { addLines } from './repertoire.ts';

export function ImportLines({ side, onClose }: { side: Side; onClose: () => void }): VNode {
  const words = t().repertoire;
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();

  async function add(input: string | File[]): Promise<void> {
    const fault = await addLines(input, side);
    setError(fault);
    if (!fault) onClose();
  }

  return (
    <Dialog title={t().game.repertoire[side]} onClose={onClose}>
      <TextBox
        label={words.paste}
        rows={5}
        placeholder={'f5d6c3d3c4\nf5f6e6f4e3'}
        value={text}
        error={error}
        onInput={setText}
      />
      <Button look="primary" label={words.add} disabled={!text.trim()} onClick={() => add(text)} />
      <FilePicker multiple label={words.files} onPick={add} />
    </Dialog>
  );
}
