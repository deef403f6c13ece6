import { BookmarkPlus, Copy, Link, Pencil, Save, Share2, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playOn } from '../../../game/entrances/play.ts';
import { lineOf, lineText } from '../../../game/line.ts';
import { t } from '../../../i18n/analyse.ts';
import { copy } from '../../../state/clipboard.ts';
import { Button } from '../../../ui/Button.tsx';
import { shareLink } from '../link.ts';
import { notebook, setUp } from '../notebook.ts';
import { saveLine } from '../saving.ts';
import { game, wholeLine } from '../state.ts';
import { ExportDialog } from './ExportDialog.tsx';
import { SaveDialog } from './SaveDialog.tsx';

/** What can be done with all that is on the board. */
export function Tools(): VNode {
  const [dialog, setDialog] = useState<'save' | 'export' | undefined>(undefined);
  const close = (): void => setDialog(undefined);
  const words = t().analyse;
  const line = wholeLine.value;
  const edit = (): void => {
    setUp.value = { position: game.value.position, text: game.value.position };
  };
  const tools = [
    { icon: Pencil, label: words.edit, onClick: edit },
    {
      icon: Swords,
      label: words.playOn,
      onClick: () => playOn(lineOf(game.value)),
      disabled: game.value.isOver,
    },
    {
      icon: Save,
      label: notebook.value.isStudy ? t().studies.rename : t().studies.save,
      onClick: () => setDialog('save'),
    },
    {
      icon: BookmarkPlus,
      label: words.saveLine,
      onClick: () => saveLine(line),
      disabled: line.moves.length === 0,
    },
    { icon: Copy, label: t().game.copyLine, onClick: () => copy(lineText(line) || line.start) },
    { icon: Link, label: words.copyLink, onClick: () => copy(shareLink()) },
    { icon: Share2, label: t().exporting.title, onClick: () => setDialog('export') },
  ];
  return (
    <section class="tools board-tools">
      {tools.map((tool, index) => (
        <Button key={index} iconOnly look="quiet" {...tool} />
      ))}
      {dialog === 'save' && <SaveDialog onClose={close} />}
      {dialog === 'export' && <ExportDialog onClose={close} />}
    </section>
  );
}
