import { signal } from '@preact/signals';
import { ArrowUpToLine, BookmarkPlus, Copy, Link, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Marks } from '../../board/Board.tsx';
import { BoardLayout, Players } from '../../game/BoardLayout.tsx';
import { drillLine } from '../../game/entrances/practise.ts';
import { GameBoard } from '../../game/GameBoard.tsx';
import { type Line, lineText } from '../../game/line.ts';
import { Stepper } from '../../game/Stepper.tsx';
import { scoreMark } from '../../game/score.ts';
import { lineAsStudy, studies } from '../../game/studies.ts';
import { t } from '../../i18n/analyse.ts';
import { notifySaved } from '../../library/backup.ts';
import { copy } from '../../state/clipboard.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { useWhileShown } from '../../ui/hooks.ts';
import { Editor } from './Editor.tsx';
import { Evaluation } from './Evaluation.tsx';
import { makeLink } from './link.ts';
import { Masters } from './Masters.tsx';
import {
  deleteMove,
  editing,
  evaluation,
  followLink,
  game,
  goTo,
  inVariation,
  play,
  promote,
  runEngine,
  study,
  switchVariation,
  updateLink,
  wholeLine,
} from './state.ts';
import { Variations } from './Variations.tsx';
import './analyse.css';

const tab = signal<'moves' | 'masters'>('moves');

export function AnalyseScreen(): VNode {
  useWhileShown(followLink);
  useWhileShown(updateLink);
  useWhileShown(runEngine);
  if (editing.value) return <Editor />;

  const line = wholeLine.value;
  return (
    <BoardLayout
      top={<Players game={game.value} />}
      board={<GameBoard game={game.value} marks={scoreMarks()} onMove={play} />}
      controls={
        <Stepper
          at={study.value.moves.length}
          length={line.length}
          onGo={(at) => goTo(line.slice(0, at))}
          onSwitch={switchVariation}
        />
      }
    >
      <Evaluation />
      <section class="tabs">
        <Choice
          hideLabel
          label={t().analyse.show}
          options={t().analyse.tabs}
          value={tab.value}
          onChange={(value) => {
            tab.value = value;
          }}
        />
      </section>
      <section class="scroll">{tab.value === 'moves' ? <Variations /> : <Masters />}</section>
      <Tools />
    </BoardLayout>
  );
}

function scoreMarks(): Marks {
  const moves = evaluation.value?.moves ?? [];
  return Object.fromEntries(
    moves.map((scored) => [scored.move, scoreMark(scored, scored.score === moves[0].score)]),
  );
}

async function saveLine(line: Line): Promise<void> {
  const action = { label: t().analyse.practise, run: () => drillLine(line) };
  notifySaved(await studies.set(...lineAsStudy(line)), { text: t().analyse.saved, action });
}

function Tools(): VNode {
  const words = t().analyse;
  const line = study.value;
  const atStart = line.moves.length === 0;
  const edit = (): void => {
    editing.value = true;
  };
  const tools = [
    { icon: Pencil, label: words.edit, onClick: edit },
    { icon: Copy, label: t().game.copyLine, onClick: () => copy(lineText(line) || line.start) },
    {
      icon: Link,
      label: words.copyLink,
      onClick: () => copy(new URL(makeLink(line), location.href).href),
    },
    { icon: BookmarkPlus, label: words.saveLine, onClick: () => saveLine(line), disabled: atStart },
    { icon: ArrowUpToLine, label: words.promote, onClick: promote, disabled: !inVariation.value },
    { icon: Trash2, label: words.delete, onClick: deleteMove, disabled: atStart },
  ];
  return (
    <section class="tools">
      {tools.map((tool) => (
        <Button key={tool.label} iconOnly look="quiet" {...tool} />
      ))}
    </section>
  );
}
