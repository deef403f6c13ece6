import type { VNode } from 'preact';
import { BoardLayout } from '../../game/BoardLayout.tsx';
import { GameBoard } from '../../game/GameBoard.tsx';
import { withNames } from '../../game/names.ts';
import { lineMarks } from '../../game/numbered-line.ts';
import { Players } from '../../game/Players.tsx';
import { Stepper } from '../../game/Stepper.tsx';
import { titleOf } from '../../game/studies.ts';
import { t } from '../../i18n/analyse.ts';
import { Button } from '../../ui/Button.tsx';
import { boundTo, Choice } from '../../ui/Choice.tsx';
import { useWhileShown } from '../../ui/hooks.ts';
import { BookLines } from './BookLines.tsx';
import { Editor } from './Editor.tsx';
import { followLink, updateLink } from './link.ts';
import { Masters } from './Masters.tsx';
import { MoveTools } from './MoveTools.tsx';
import { editing, notebook } from './notebook.ts';
import { Recorder } from './recording/Recorder.tsx';
import { isRecording } from './recording/recording.ts';
import { Studies } from './Studies.tsx';
import { discardChanges, saveRepertoire } from './saving.ts';
import { Evaluation } from './scores/Evaluation.tsx';
import { scoreMarks } from './scores/marks.ts';
import { bestLine, evaluation, runEngine, showsLine, showsSmallPrint } from './scores/search.ts';
import { game, goTo, play, switchVariation, tab, wholeLine } from './state.ts';
import { ToolDialog, Tools } from './tools/Tools.tsx';
import { Variations } from './Variations.tsx';
import './analyse.css';

const TABS = { moves: Variations, book: BookLines, masters: Masters, studies: Studies };

export function AnalyseScreen(): VNode {
  useWhileShown(followLink);
  useWhileShown(updateLink);
  useWhileShown(runEngine);
  return (
    <>
      {editing.value ? <Editor /> : isRecording.value ? <Recorder /> : <Analysis />}
      <ToolDialog />
    </>
  );
}

function Analysis(): VNode {
  const { moves, details } = notebook.value;
  const line = wholeLine.value.moves;
  const Tab = TABS[tab.value];
  return (
    <BoardLayout
      top={<Players game={game.value} names={details && withNames(details)} />}
      board={<ScoredBoard />}
      controls={
        <Stepper
          at={moves.length}
          length={line.length}
          onGo={(at) => goTo(line.slice(0, at))}
          onSwitch={switchVariation}
        />
      }
    >
      <UnsavedRepertoire />
      <Tools />
      <Evaluation />
      <section class="tabs">
        <Choice hideLabel label={t().analyse.show} options={t().analyse.tabs} {...boundTo(tab)} />
      </section>
      <section class="scroll">
        {tab.value === 'moves' && <Title />}
        <Tab />
      </section>
      {tab.value === 'moves' && <MoveTools />}
    </BoardLayout>
  );
}

function Title(): VNode | null {
  const { id, name } = notebook.value;
  const title = titleOf(id, name);
  return title ? <h3 class="study-name">{title}</h3> : null;
}

/** First in the panel, where a phone shows it too: a repertoire's changes count only once saved. */
function UnsavedRepertoire(): VNode | null {
  const { id, base, changed } = notebook.value;
  if (!base || changed === 0) return null;
  return (
    <section>
      <h2 class="study-name">{titleOf(id, '')}</h2>
      <div class="buttons">
        <Button label={t().studies.discard} onClick={discardChanges} />
        <Button look="primary" label={t().studies.saveChanges} onClick={saveRepertoire} />
      </div>
    </section>
  );
}

/** On its own, so that a new score does not draw the move list again. */
function ScoredBoard(): VNode {
  const marks = showsLine.value
    ? lineMarks(bestLine.value)
    : scoreMarks(evaluation.value?.moves ?? [], showsSmallPrint.value);
  return <GameBoard game={game.value} marks={marks} onMove={play} />;
}
