import { ChartSpline, FilePlus, Save, Share2, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playOn } from '../../../game/entrances/play.ts';
import { lineOf } from '../../../game/line.ts';
import { t } from '../../../i18n/analyse.ts';
import { Button } from '../../../ui/Button.tsx';
import { reviewThisGame } from '../as-game.ts';
import { dialog, game, wholeLine } from '../state.ts';
import { ExportDialog } from './ExportDialog.tsx';
import { PasteDialog } from './PasteDialog.tsx';
import { SaveDialog } from './SaveDialog.tsx';
import { SaveGameDialog } from './SaveGameDialog.tsx';
import { Sources } from './Sources.tsx';

const DIALOGS = {
  new: Sources,
  paste: PasteDialog,
  save: SaveDialog,
  game: SaveGameDialog,
  share: ExportDialog,
};

const show = (name: typeof dialog.value) => (): void => {
  dialog.value = name;
};

/** What can be done with all that is on the board. */
export function Tools(): VNode {
  const words = t().analyse;
  return (
    <section class="tools board-tools">
      <Button look="quiet" icon={FilePlus} label={words.new} onClick={show('new')} />
      <Button look="quiet" icon={Save} label={words.save} onClick={show('save')} />
      <Button
        look="quiet"
        icon={ChartSpline}
        {...words.review}
        disabled={wholeLine.value.moves.length === 0}
        onClick={reviewThisGame}
      />
      <Button
        look="quiet"
        icon={Swords}
        {...words.playOn}
        disabled={game.value.isOver}
        onClick={() => playOn(lineOf(game.value))}
      />
      <Button look="quiet" icon={Share2} label={t().exporting.title} onClick={show('share')} />
    </section>
  );
}

export function ToolDialog(): VNode | null {
  useEffect(() => show(undefined), []);
  const name = dialog.value;
  if (!name) return null;
  const Shown = DIALOGS[name];
  // A dialog that leads to another hears of its own closing after that one has opened.
  return <Shown key={name} onClose={() => dialog.value === name && show(undefined)()} />;
}
