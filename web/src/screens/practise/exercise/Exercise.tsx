import type { Game } from 'flipline';
import { Lightbulb } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Marks } from '../../../board/Board.tsx';
import { BoardLayout } from '../../../game/BoardLayout.tsx';
import { GameBoard } from '../../../game/GameBoard.tsx';
import { ScoreSheet } from '../../../game/ScoreSheet.tsx';
import { t } from '../../../i18n/practise.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { type Kind, Tabs } from '../Tabs.tsx';
import type { Message } from './messages.ts';
import type { Question, Quiz } from './quiz.ts';

interface ExerciseProps {
  kind: Kind;
  game: Game;
  marks?: Marks;
  onMove?: (square: string) => void;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

/** A board under the tabs of the kinds of practice. */
export function Exercise({ kind, game, marks, onMove, controls, children }: ExerciseProps): VNode {
  return (
    <BoardLayout
      top={<Tabs current={kind} />}
      board={<GameBoard game={game} marks={marks} onMove={onMove} />}
      controls={controls}
    >
      {children}
      {controls && <ScoreSheet game={game} />}
    </BoardLayout>
  );
}

type AnyQuiz = Pick<Quiz<Question>, 'asked' | 'giveHint'>;

/** It goes first in the panel, where a short phone still shows it. */
export function Feedback({ quiz, message }: { quiz: AnyQuiz; message: Message }): VNode {
  const isChecking = quiz.asked.value !== undefined;
  const [tone, title, ...lines]: Message = isChecking ? ['plain', t().practise.checking] : message;
  return (
    <div class="feedback">
      <Callout tone={tone} title={title}>
        <p>{lines.filter(Boolean).join(t().practise.space)}</p>
      </Callout>
    </div>
  );
}

export function HintButton({ quiz, disabled }: { quiz: AnyQuiz; disabled?: boolean }): VNode {
  return (
    <Button icon={Lightbulb} label={t().game.hint} disabled={disabled} onClick={quiz.giveHint} />
  );
}
