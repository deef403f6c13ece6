import { Camera, ClipboardPaste, Eraser, ListOrdered, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { openGames } from '../../../game/importing.ts';
import { START } from '../../../game/line.ts';
import { t } from '../../../i18n/analyse.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { FilePicker } from '../../../ui/FilePicker.tsx';
import { fromLine, open, setUp } from '../notebook.ts';
import { recordNewGame } from '../recording/recording.ts';
import { dialog, game, tab } from '../state.ts';

function editPosition(): void {
  const { position } = game.value;
  setUp.value = { position, text: position };
}

/** The ways to get a game or a position onto the board. */
export function Sources({ onClose }: { onClose: () => void }): VNode {
  const words = t().sources;
  const close = (then: () => void): void => {
    onClose();
    tab.value = 'moves';
    then();
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Button
        look="primary"
        icon={ListOrdered}
        label={words.record}
        onClick={() => close(recordNewGame)}
      />
      <Button
        icon={ClipboardPaste}
        label={words.paste}
        onClick={() => {
          dialog.value = 'paste';
        }}
      />
      <FilePicker
        accept="image/*"
        icon={Camera}
        label={words.picture}
        onPick={(files) => close(() => openGames(files))}
      />
      <FilePicker multiple label={words.file} onPick={(files) => close(() => openGames(files))} />
      <Button icon={Pencil} label={words.edit} onClick={() => close(editPosition)} />
      <Button
        icon={Eraser}
        label={words.fresh}
        onClick={() => close(() => open(fromLine({ start: START, moves: [] })))}
      />
    </Dialog>
  );
}
