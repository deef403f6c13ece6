import { Game } from 'flipline';
import { listOpenings } from 'flipline/analysis';
import { Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Line, lineOf, replay, START } from '../../../game/line.ts';
import { lineOfRecord } from '../../../game/record.ts';
import { repertoireSide, studies, studyName } from '../../../game/studies.ts';
import { language } from '../../../i18n/language.ts';
import { t } from '../../../i18n/practise.ts';
import { offerUndo } from '../../../state/undo.ts';
import { Button } from '../../../ui/Button.tsx';
import { boundTo, Choice } from '../../../ui/Choice.tsx';
import { Exercise } from '../exercise/Exercise.tsx';
import { SideChoice } from '../repertoires/SideChoice.tsx';
import { Way } from '../Way.tsx';
import { chosenFirstMove, startDrill, startLine } from './drill.ts';

const NAMED = listOpenings().map(({ name, line }) => ({
  name,
  line: lineOf(Game.fromTranscript(line)),
}));

/** Lists a study here or not. It stays among the studies either way. */
function setListed(id: string, isListed: boolean): Promise<boolean> {
  return studies.update(
    id,
    (study) => study && { ...study, undrilled: isListed ? undefined : true },
  );
}

function takeOffList(id: string): void {
  void setListed(id, false);
  offerUndo(
    () => t().drills.removed,
    () => setListed(id, true),
  );
}

/** The openings and studies to choose from. The board shows the one pointed at. */
export function DrillList(): VNode {
  const words = t().drills;
  const [shown, show] = useState<Line>({ start: START, moves: [] });
  const all = [...(studies.all ?? [])]
    .filter(([id, { record }]) => record.moves && !repertoireSide(id))
    .sort(([, a], [, b]) => b.changed - a.changed);
  const saved = all.filter(([, study]) => !study.undrilled);
  const others = all.filter(([, study]) => study.undrilled);

  const entry = (name: string, line: Line, start: () => void): VNode => (
    <button
      type="button"
      class="drill"
      onClick={start}
      onFocus={() => show(line)}
      onPointerEnter={() => show(line)}
    >
      {name}
      <span class="muted code clip">{line.moves.join('')}</span>
    </button>
  );

  return (
    <Exercise kind="openings" game={replay(shown)}>
      <Way
        href="#/practise/repertoire"
        name={t().repertoire.title}
        about={t().today.aboutRepertoire}
      />
      <section>
        <p class="muted">{words.intro}</p>
        <SideChoice />
        <Choice
          label={words.firstMove}
          options={{ saved: words.asSaved, f5: 'f5', e6: 'e6', d3: 'd3', c4: 'c4', any: words.any }}
          {...boundTo(chosenFirstMove)}
        />
      </section>
      <section class="scroll drills">
        <h2 class="field-label">{words.mine}</h2>
        {saved.length === 0 && <p class="muted">{words.noLines}</p>}
        {saved.map(([id, study]) => {
          const name = studyName(study);
          return (
            <div class="row" key={id}>
              {entry(name, lineOfRecord(study.record), () => startDrill(study.record, study.name))}
              <Button
                iconOnly
                look="quiet"
                icon={X}
                label={words.remove(name)}
                onClick={() => takeOffList(id)}
              />
            </div>
          );
        })}
        {others.length > 0 && (
          <details>
            <summary class="muted">{words.others(others.length)}</summary>
            {others.map(([id, study]) => (
              <div class="row" key={id}>
                <span class="grow clip">{studyName(study)}</span>
                <Button
                  iconOnly
                  look="quiet"
                  icon={Plus}
                  label={words.restore(studyName(study))}
                  onClick={() => setListed(id, true)}
                />
              </div>
            ))}
          </details>
        )}
        <h2 class="field-label">{words.named}</h2>
        {NAMED.map(({ name, line }) => (
          <div class="row" key={name.en}>
            {entry(name[language.value], line, () => startLine(line))}
          </div>
        ))}
      </section>
    </Exercise>
  );
}
