import { ArrowRight, Lightbulb, List, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Marks } from '../../board/Board.tsx';
import { BoardLayout } from '../../game/BoardLayout.tsx';
import { startPlaying } from '../../game/entrances/play.ts';
import { GameBoard } from '../../game/GameBoard.tsx';
import { type Remark, whyIllegal } from '../../game/illegal.ts';
import { replay } from '../../game/line.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/play.ts';
import { go } from '../../state/route.ts';
import { Button } from '../../ui/Button.tsx';
import { Stone } from '../../ui/Stone.tsx';
import { COURSE } from './course.ts';
import { type Lesson, positionOf, type Step } from './lesson.ts';
import { finishedLessons, lessonAddress } from './progress.ts';

/** Slow enough for a beginner to see which discs turn. */
const SEQUEL_MOVE_MS = 1500;

interface LessonStepProps {
  lesson: Lesson;
  index: number;
}

export function LessonStep({ lesson, index }: LessonStepProps): VNode {
  const step = lesson.steps[index];
  const [moves, setMoves] = useState<string[]>([]);
  const [missed, setMissed] = useState<string>();
  const [revealed, setRevealed] = useState(false);
  const game = replay({ start: positionOf(step), moves });
  const solved = moves.length > 0;
  const { lessons } = t();

  useEffect(() => {
    const next = step.sequel?.[moves.length - 1];
    const timer = next && setTimeout(() => setMoves([...moves, next]), SEQUEL_MOVE_MS);
    return () => clearTimeout(timer);
  }, [moves, step]);

  function attempt(square: string): void {
    if (solved) return;
    const right = step.answers.includes(square);
    setMissed(right ? undefined : square);
    if (right) setMoves([square]);
    if (right && index === lesson.steps.length - 1) void finishedLessons.set(lesson.id, true);
  }

  const miss = missed === undefined ? undefined : whyWrong(step, missed);
  const marks = solved ? {} : { ...marksOf(step, revealed), ...miss?.marks };
  return (
    <BoardLayout
      top={
        <div class="row lesson-title">
          <h2 class="grow clip">{lesson.title[language.value]}</h2>
          <span class="muted">
            {index + 1}/{lesson.steps.length}
          </span>
          <Stone side="black" count={game.discs.black} />
          <Stone side="white" count={game.discs.white} />
        </div>
      }
      board={
        <GameBoard
          game={game}
          marks={marks}
          onMove={solved ? undefined : attempt}
          onIllegal={attempt}
        />
      }
      controls={
        <>
          <Button icon={List} label={lessons.title} onClick={() => go('play/lessons')} />
          {solved ? (
            <>
              <Button icon={RotateCcw} label={lessons.again} onClick={() => setMoves([])} />
              <Onward lesson={lesson} index={index} />
            </>
          ) : (
            <Button icon={Lightbulb} label={lessons.reveal} onClick={() => setRevealed(true)} />
          )}
        </>
      }
    >
      <section class="lesson-text">
        <div aria-live="polite">
          {miss && <p class="wrong">{miss.text}</p>}
          <p class={solved ? 'right' : undefined}>
            {(solved ? step.moral : step.question)[language.value]}
          </p>
        </div>
      </section>
    </BoardLayout>
  );
}

function Onward({ lesson, index }: LessonStepProps): VNode {
  const { lessons, welcome } = t();
  const following = COURSE[COURSE.indexOf(lesson) + 1];
  const button = (label: string, onClick: () => void): VNode => (
    <Button look="primary" icon={ArrowRight} label={label} onClick={onClick} />
  );
  // The steps take one place in the history, so that Back leads to the list.
  const show = (id: string, step?: number) => () => location.replace(lessonAddress(id, step));
  if (index + 1 < lesson.steps.length) return button(lessons.next, show(lesson.id, index + 2));
  if (following) return button(lessons.nextLesson, show(following.id));
  return button(welcome.play, startPlaying);
}

function marksOf({ marked = [], answers }: Step, revealed: boolean): Marks {
  const marks: Marks = {};
  for (const square of marked) marks[square] = { tint: true, spoken: t().lessons.marked };
  if (revealed) marks[answers[0]] = { ring: 'hint', spoken: t().game.hint };
  return marks;
}

function whyWrong(step: Step, square: string): Remark {
  const game = replay({ start: positionOf(step), moves: [] });
  if (!step.clue || !game.legalMoves().includes(square)) return whyIllegal(game, square);
  const marks: Marks = { [square]: { ring: 'wrong', spoken: t().lessons.wrong } };
  return { text: step.clue[language.value], marks };
}
