import { Copy, FilePlus, Microscope, Play, Telescope } from 'lucide-preact';
import type { VNode } from 'preact';
import { playOn } from '../../game/entrances/play.ts';
import { lineText, replay } from '../../game/line.ts';
import { t } from '../../i18n/review.ts';
import { copy } from '../../state/clipboard.ts';
import { go } from '../../state/route.ts';
import { Button } from '../../ui/Button.tsx';
import { EditDetails } from './EditDetails.tsx';
import { analyse } from './place.ts';
import { lineOnBoard } from './ReviewBoard.tsx';
import { deepen, deeperEffort, isRunning, type Subject } from './state.ts';

/** What can be done with the whole game. */
export function Tools({ line }: { line: Subject }): VNode {
  const words = t().review;
  const onBoard = lineOnBoard(line);
  return (
    <section class="tools">
      <Button
        look="quiet"
        icon={Microscope}
        label={t().common.analyse}
        onClick={() => analyse(line)}
      />
      <Button
        iconOnly
        look="quiet"
        icon={Play}
        label={words.playOn}
        disabled={replay(onBoard).isOver}
        onClick={() => playOn(onBoard)}
      />
      <Button
        iconOnly
        look="quiet"
        icon={Telescope}
        label={words.deepen}
        disabled={isRunning.value || !deeperEffort.value}
        onClick={deepen}
      />
      {line.id && <EditDetails id={line.id} />}
      <Button
        iconOnly
        look="quiet"
        icon={Copy}
        label={t().game.copyLine}
        onClick={() => copy(lineText(line))}
      />
      <Button
        iconOnly
        look="quiet"
        icon={FilePlus}
        label={words.another}
        onClick={() => go('review/new')}
      />
    </section>
  );
}
