import { signal } from '@preact/signals';
import { foldName } from 'flipline/analysis';
import { walkTree } from 'flipline/formats';
import { NotebookText, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { EvictionWarning } from '../../game/EvictionWarning.tsx';
import { openStudy } from '../../game/entrances/analyse.ts';
import { type Study, studies, studyName } from '../../game/studies.ts';
import { boardTreeOf } from '../../game/tree.ts';
import { sizeOf } from '../../game-store/model/tree-size.ts';
import { t } from '../../i18n/analyse.ts';
import { dateAndTimeText } from '../../i18n/dates.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { drafts, notebook } from './notebook.ts';
import { deleteStudy } from './saving.ts';

const search = signal('');

function holds([id, study]: [string, Study], words: string[]): boolean {
  if (words.length === 0) return true;
  const { tree, black, white, event, moves } = study.record;
  const comments = tree ? [tree, ...Array.from(walkTree(tree), ({ node }) => node)] : [];
  const texts = [
    studyName(study, id),
    black,
    white,
    event,
    moves,
    ...comments.map((node) => node.comment),
  ];
  const all = foldName(texts.join('\n'));
  return words.every((word) => all.includes(word));
}

/** The saved studies, and the boards that were left without saving. */
export function Studies(): VNode {
  const words = t().studies;
  const asked = foldName(search.value).match(/\S+/g) ?? [];
  const [saved, unsaved] = [studies, drafts].map(({ all = new Map<string, Study>() }) =>
    [...all].filter((entry) => holds(entry, asked)).sort(([, a], [, b]) => b.changed - a.changed),
  );
  return (
    <>
      <EvictionWarning />
      <input
        type="search"
        class="input"
        aria-label={words.search}
        placeholder={words.searchFor}
        value={search.value}
        onInput={(event) => {
          search.value = event.currentTarget.value;
        }}
      />
      {saved.length + unsaved.length === 0 && (
        <Empty icon={NotebookText} text={asked.length > 0 ? words.noMatch : words.empty} />
      )}
      <List title={words.title} entries={saved} isStudy />
      <List title={words.drafts} entries={unsaved} isStudy={false} />
    </>
  );
}

interface ListProps {
  title: string;
  entries: [id: string, study: Study][];
  isStudy: boolean;
}

function List({ title, entries, isStudy }: ListProps): VNode | null {
  if (entries.length === 0) return null;
  const words = t().studies;
  return (
    <div>
      <h3 class="field-label">{title}</h3>
      <ul aria-label={title}>
        {entries.map(([id, study]) => {
          const name = studyName(study, id);
          return (
            <li class="row" key={id}>
              <button
                type="button"
                class="study grow"
                aria-current={id === notebook.value.id}
                onClick={() => openStudy(id)}
              >
                <span class="clip">{name}</span>
                <span class="muted clip">
                  {words.size(sizeOf(boardTreeOf(study.record)))} · {dateAndTimeText(study.changed)}
                </span>
              </button>
              <Button
                iconOnly
                look="quiet"
                icon={Trash2}
                label={words.delete(name)}
                onClick={() => deleteStudy(id, study, isStudy)}
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
