import { signal } from '@preact/signals';
import { Game } from 'flipline';
import { toRecord } from 'flipline/formats';
import { ChartSpline } from 'lucide-preact';
import type { VNode } from 'preact';
import { openReview } from '../../game/entrances/review.ts';
import { importGames } from '../../game/importing.ts';
import { OpenFiles } from '../../game/OpenFiles.tsx';
import { ReviewAll } from '../../game/ReviewAll.tsx';
import { t } from '../../i18n/review.ts';
import { Button } from '../../ui/Button.tsx';
import { useArrival } from '../../ui/hooks.ts';
import { TextBox } from '../../ui/TextBox.tsx';

/** A game of the engine against itself at a low level. */
const EXAMPLE =
  'f5d6c3d3c4f4f6f3e6c6c5b5b3b4e3e2e1f2c2g5h4g6g4h6g3d2a6a4d7c7f7a3h5h3g2f8e7e8b2h1h2g1f1d1b1c1c8d8a1a2g8g7b8b7h8h7a5b6a7a8';

const text = signal('');
const error = signal<string | undefined>(undefined);

function type(typed: string): void {
  text.value = typed;
  error.value = undefined;
}

async function submit(): Promise<void> {
  const outcome = await importGames(text.value);
  error.value = outcome.fault;
  if (outcome.complete) text.value = '';
}

export function PasteForm(): VNode {
  const words = t().review;
  return (
    <div class="card paste stack" ref={useArrival()} tabIndex={-1}>
      <div>
        <h2>{words.heading}</h2>
        <p class="muted">{words.intro}</p>
      </div>
      <TextBox
        label={words.paste}
        rows={7}
        placeholder="f5d6c3d3c4…"
        value={text.value}
        error={error.value}
        onInput={type}
      />
      <div class="buttons">
        <Button
          look="primary"
          icon={ChartSpline}
          label={words.start}
          disabled={!text.value.trim()}
          onClick={submit}
        />
        <OpenFiles label={words.open} />
        <Button
          label={words.example}
          onClick={() => openReview({ record: toRecord(Game.fromTranscript(EXAMPLE)) })}
        />
      </div>
      <p class="muted">{words.formats}</p>
      <ReviewAll />
    </div>
  );
}
