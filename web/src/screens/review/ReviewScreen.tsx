import { isMistake } from 'flipline/analysis';
import type { VNode } from 'preact';
import { BoardLayout } from '../../game/BoardLayout.tsx';
import { playedMoves, replay } from '../../game/line.ts';
import { Move } from '../../game/Move.tsx';
import { withNames } from '../../game/names.ts';
import { Players } from '../../game/Players.tsx';
import { t } from '../../i18n/review.ts';
import { route } from '../../state/route.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { useWhileShown } from '../../ui/hooks.ts';
import { Stone } from '../../ui/Stone.tsx';
import { Accuracies } from './Accuracies.tsx';
import { Commentary, tellMoment } from './Commentary.tsx';
import { Controls, MistakeButtons } from './Controls.tsx';
import { detour, runDetour, scrollToBoard } from './detour.ts';
import { flawOf } from './flaw.ts';
import { Graph } from './Graph.tsx';
import { InsightsView } from './insights/InsightsView.tsx';
import { Losses, RetryButtons } from './Losses.tsx';
import { PasteForm } from './PasteForm.tsx';
import { at, followStoredGame, goTo, judged, moment, showView, story, view } from './place.ts';
import { lineOnBoard, ReviewBoard } from './ReviewBoard.tsx';
import { byNumber, isRunning, kept, progress, type Subject, subject } from './state.ts';
import { Tools } from './Tools.tsx';
import './review.css';

export function ReviewScreen(): VNode {
  const { section } = route.value;
  if (section === 'insights') return <InsightsView />;
  return subject.value && section !== 'new' ? <GameReview line={subject.value} /> : <PasteForm />;
}

function GameReview({ line }: { line: Subject }): VNode {
  useWhileShown(followStoredGame);
  useWhileShown(runDetour);
  const words = t().review;
  const game = replay(lineOnBoard(line));
  const review = kept.value?.review;
  const move = judged.value;
  const next = story.value.length > 0 ? 'story' : 'moves';
  const { story: _, ...withoutStory } = words.views;
  return (
    <BoardLayout
      top={<Players game={game} names={withNames(line)} />}
      board={<ReviewBoard line={line} />}
      controls={view.value !== 'summary' && <Controls length={line.moves.length} />}
    >
      <section class="verdict">
        {isRunning.value && <Running total={line.moves.length} />}
        <Commentary game={game} />
        {view.value === 'moves' && move && isMistake(move) && !detour.value && (
          <div class="buttons">
            <MistakeButtons move={move} />
          </div>
        )}
      </section>
      <section class={view.value === 'summary' ? 'summary' : undefined}>
        {review && view.value === 'summary' && <Accuracies performance={review.performance} />}
        <Graph length={line.moves.length} />
        {review && view.value === 'summary' && (
          <Button look="primary" label={words.see[next]} onClick={() => showView(next)} />
        )}
        <Choice
          hideLabel
          label={words.view}
          options={(story.value.length > 0 ? words.views : withoutStory) as typeof words.views}
          value={view.value}
          onChange={showView}
        />
        {review && story.value.length === 0 && <p class="muted">{words.noMoments}</p>}
        {review && view.value === 'moves' && <Losses losses={review.losses} />}
      </section>
      <section class="scroll">
        <p class="unseen" role="status">
          {review && !isRunning.value && words.finished}
        </p>
        {view.value === 'moves' ? <MoveList line={line} /> : <Story />}
      </section>
      {review && <RetryButtons game={line} />}
      <Tools line={line} />
    </BoardLayout>
  );
}

function Running({ total }: { total: number }): VNode {
  const now = progress.value;
  return (
    <p class="row muted">
      <span class="spinner" />
      {t().review.running(now?.moves.length ?? 0, now?.total ?? total)}
    </p>
  );
}

/** On a phone the lists lie below the board, which has to come back into sight. */
function show(moves: number): void {
  goTo(moves);
  scrollToBoard();
}

function Story(): VNode {
  return (
    <ol class="story">
      {story.value.map((one) => {
        const { tone, title } = tellMoment(one);
        return (
          <li key={one.move.number}>
            <button
              type="button"
              class={tone}
              aria-current={one === moment.value}
              onClick={() => show(one.move.number - 1)}
            >
              <Stone side={one.move.color} />
              {title}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function MoveList({ line }: { line: Subject }): VNode {
  return (
    <div class="moves">
      {playedMoves(replay(line)).map(({ side, move }, index) => {
        const reviewed = byNumber.value.get(index + 1);
        return (
          <Move
            key={move}
            number={index + 1}
            side={side}
            move={move}
            current={index === at.value}
            flaw={reviewed && flawOf(reviewed)}
            onClick={() => show(index)}
          />
        );
      })}
    </div>
  );
}
