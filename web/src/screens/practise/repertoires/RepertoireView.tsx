import { signal } from '@preact/signals';
import { cardsOfRepertoire } from 'flipline/analysis';
import { FolderOpen, Microscope, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { myNames } from '../../../game/names.ts';
import { watch } from '../../../game-store/page/client.ts';
import type { Coverage } from '../../../game-store/worker/repertoire.ts';
import { t } from '../../../i18n/practise.ts';
import { Button } from '../../../ui/Button.tsx';
import { useArrival, useWhileShown } from '../../../ui/hooks.ts';
import { chosenSide, startDrill } from '../drills/drill.ts';
import { Tabs } from '../Tabs.tsx';
import { judgeRepertoire } from './doubts.ts';
import { Doubts, Gaps, MyDepartures } from './Findings.tsx';
import { ImportLines } from './ImportLines.tsx';
import { openOnBoard, recordOf, repertoires, watchRepertoires } from './repertoire.ts';
import { SideChoice } from './SideChoice.tsx';

const coverage = signal<Coverage | undefined>(undefined);

function watchCoverage(): (() => void) | undefined {
  const [side, names] = [chosenSide.value, myNames.value];
  const record = recordOf(side);
  coverage.value = undefined;
  if (!record?.moves) return undefined;
  return watch(
    (store) => store.coverage(record, side, names),
    (found) => {
      coverage.value = found;
    },
  );
}

export function RepertoireView(): VNode {
  useWhileShown(watchRepertoires);
  useWhileShown(watchCoverage);
  useWhileShown(judgeRepertoire);
  const [importing, setImporting] = useState(false);
  const words = t().repertoire;
  const side = chosenSide.value;
  const record = recordOf(side);
  const repertoire = repertoires.value[side];
  const hasLines = Boolean(record?.moves);
  return (
    <div class="practise-page" ref={useArrival()} tabIndex={-1}>
      <Tabs current="openings" />
      <section class="card stack">
        <h2>{words.title}</h2>
        <SideChoice />
        <p class="muted">
          {hasLines && repertoire
            ? words.size(cardsOfRepertoire(repertoire, side).length)
            : words.empty}
        </p>
        <div class="buttons">
          <Button icon={Microscope} label={words.edit} onClick={() => openOnBoard(side)} />
          <Button icon={FolderOpen} label={t().store.import} onClick={() => setImporting(true)} />
          {record && hasLines && (
            <Button
              look="primary"
              icon={Target}
              label={words.drill}
              onClick={() => startDrill(record, t().game.repertoire[side])}
            />
          )}
        </div>
      </section>
      {hasLines && (
        <>
          <MyDepartures side={side} coverage={coverage.value} />
          <Gaps side={side} coverage={coverage.value} />
          <Doubts side={side} />
        </>
      )}
      {importing && <ImportLines side={side} onClose={() => setImporting(false)} />}
    </div>
  );
}
