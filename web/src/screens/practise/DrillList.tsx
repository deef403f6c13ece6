import { Game } from 'flipline';
import { findOpening, listOpenings } from 'flipline/analysis';
import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Line, lineOf, replay, START } from '../../game/line.ts';
import { lineOfRecord } from '../../game/record.ts';
import { studies } from '../../game/studies.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/practise.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { removeLine, side, startDrill } from './drill.ts';
import { Exercise } from './Exercise.tsx';

const NAMED = listOpenings().map(({ name, line }) => ({
  name,
  line: lineOf(Game.fromTranscript(line)),
}));

/** The openings and saved lines to choose from. The board shows the one pointed at. */
export function DrillList(): VNode {
  const words = t().drills;
  const [shown, show] = useState<Line>({ start: START, moves: [] });
  const saved = [...(studies.all ?? [])].sort(([, a], [, b]) => b.changed - a.changed);

  const entry = (name: string, line: Line): VNode => (
    <button
      type="button"
      class="drill"
      onClick={() => startDrill(line)}
      onFocus={() => show(line)}
      onPointerEnter={() => show(line)}
    >
      {name}
      <span class="muted code clip">{line.moves.join('')}</span>
    </button>
  );

  return (
    <Exercise kind="openings" game={replay(shown)}>
      <section>
        <p class="muted">{words.intro}</p>
        <Choice
          label={t().common.yourSide}
          options={t().side}
          value={side.value}
          onChange={(value) => {
            side.value = value;
          }}
        />
      </section>
      <section class="scroll drills">
        <h2 class="field-label">{words.mine}</h2>
        {saved.length === 0 && <p class="muted">{words.noLines}</p>}
        {saved.map(([id, study]) => {
          const line = lineOfRecord(study.record);
          const name =
            study.name || (findOpening(replay(line))?.name[language.value] ?? words.unnamed);
          return (
            <div class="row" key={id}>
              {entry(name, line)}
              <Button
                iconOnly
                look="quiet"
                icon={Trash2}
                label={words.remove(name)}
                onClick={() => removeLine(id)}
              />
            </div>
          );
        })}
        <h2 class="field-label">{words.named}</h2>
        {NAMED.map(({ name, line }) => (
          <div class="row" key={name.en}>
            {entry(name[language.value], line)}
          </div>
        ))}
      </section>
    </Exercise>
  );
}
