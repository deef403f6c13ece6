import { computed, signal } from '@preact/signals';
import type { Side } from 'flipline';
import { findOpening } from 'flipline/analysis';
import type { BookLine, BookLines as Lines } from 'flipline/book';
import {
  type GameRecord,
  type GameTree,
  prependPath,
  treeToRecord,
  walkTree,
} from 'flipline/formats';
import { BookX } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addToRepertoire } from '../../game/entrances/practise.ts';
import { SIDES, START } from '../../game/line.ts';
import { t } from '../../i18n/book-lines.ts';
import { language } from '../../i18n/language.ts';
import { bookFor } from '../../state/book.ts';
import { Button } from '../../ui/Button.tsx';
import { boundTo, Choice } from '../../ui/Choice.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { fromRecord, notebook, open } from './notebook.ts';
import { saveStudy } from './saving.ts';
import { game, play, position, tab } from './state.ts';
import './book-lines.css';

const WITHIN = { 0: '0', 1: '1', 2: '2', 4: '4' };
const THROUGH = { 10: '10', 14: '14', 20: '20', 30: '30' };
/** Few enough for the page to find and draw at once, and for a repertoire to take. */
const MOST_MOVES = 2000;

const within = signal<`${keyof typeof WITHIN}`>('0');
const through = signal<`${keyof typeof THROUGH}`>('20');
const limits = computed(() => ({
  within: Number(within.value),
  through: Number(through.value),
  mostMoves: MOST_MOVES,
}));

const linesFor = (side?: Side): Lines | undefined =>
  bookFor(position.value)?.lines(position.value, { ...limits.value, side });
const lines = computed(() => linesFor());
const toLearn = computed(() => bookFor(position.value)?.linesToLearn(position.value, limits.value));

/** The book's good lines from the position on the board, to read or to keep. */
export function BookLines(): VNode {
  const words = t().bookLines;
  const tree = lines.value;
  if (!tree) return <Empty icon={BookX} text={words.outOfBook} />;
  return (
    <div class="stack book-lines">
      <div class="row">
        <Choice<typeof within.value> label={words.within} options={WITHIN} {...boundTo(within)} />
        <Choice<typeof through.value>
          label={words.through}
          options={THROUGH}
          {...boundTo(through)}
        />
      </div>
      {tree.children.length === 0 ? (
        <p class="muted">{words.pastLastMove}</p>
      ) : (
        <>
          <p class="muted">{words.count(countLines(tree), tree.isComplete)}</p>
          <Branches key={position.value} nodes={tree.children} before={[]} />
          <p class="muted">{words.aboutLearning}</p>
          <Keep />
        </>
      )}
    </div>
  );
}

function countLines(tree: GameTree): number {
  return [...walkTree(tree)].filter(({ node }) => node.children.length === 0).length;
}

function Branches({ nodes, before }: { nodes: readonly BookLine[]; before: string[] }): VNode {
  return (
    <ul>
      {nodes.map((node) => (
        <Branch key={node.move} node={node} before={before} />
      ))}
    </ul>
  );
}

/** A move and those that follow it up to the next choice, whose branches open on request. */
function Branch({ node, before }: { node: BookLine; before: string[] }): VNode {
  const words = t().bookLines;
  const [isOpen, setOpen] = useState(false);
  const run = [node];
  let last = node;
  while (last.children.length === 1) {
    [last] = last.children;
    run.push(last);
  }
  const path = [...before, ...run.map(({ move }) => move)];
  const learn = before.length === 0 ? toLearn.value?.[node.move] : undefined;
  return (
    <li>
      <div class="row">
        <span class="grow run">
          {run.map(({ move }, index) => (
            <button
              key={index}
              type="button"
              class="move"
              onClick={() => play(...path.slice(0, before.length + index + 1))}
            >
              {move}
              {index === 0 && node.loss > 0 && <small> −{node.loss.toFixed(1)}</small>}
            </button>
          ))}
        </span>
        {learn !== undefined && <small class="muted">{words.learn(learn)}</small>}
        {last.children.length > 0 && (
          <button
            type="button"
            class="move branches"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {words.lines(countLines(last))}
          </button>
        )}
      </div>
      {isOpen && <Branches nodes={last.children} before={path} />}
    </li>
  );
}

/** The moves on the board, and the book's lines below them. With a side, it has one move each time. */
function recordOfLines(side?: Side): GameRecord {
  const { start, moves } = notebook.value;
  const { children = [] } = linesFor(side) ?? {};
  return treeToRecord(prependPath({ children }, moves), start);
}

function makeStudy(): void {
  const name = t().bookLines.studyName(findOpening(game.value)?.name[language.value]);
  open(fromRecord(recordOfLines(), game.value.history.length));
  tab.value = 'moves';
  void saveStudy(name);
}

function Keep(): VNode {
  const words = t().bookLines;
  return (
    <div class="buttons">
      <Button label={words.makeStudy} onClick={makeStudy} />
      {notebook.value.start === START &&
        SIDES.map((side) => (
          <Button
            key={side}
            label={t().game.addToRepertoire[side]}
            onClick={() => addToRepertoire(recordOfLines(side), side)}
          />
        ))}
    </div>
  );
}
