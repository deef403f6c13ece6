import type { Game } from 'flipline';
import type { ComponentChildren, VNode } from 'preact';
import type { Marks } from '../../board/Board.tsx';
import { BoardLayout } from '../../game/BoardLayout.tsx';
import { GameBoard } from '../../game/GameBoard.tsx';
import { ScoreSheet } from '../../game/ScoreSheet.tsx';
import { t } from '../../i18n/practise.ts';

const KINDS = ['puzzles', 'mistakes', 'openings'] as const;

interface ExerciseProps {
  kind: (typeof KINDS)[number];
  game: Game;
  /** A move that was tried and refused, and one that is given away. */
  wrong?: { move: string; label: string };
  hint?: string;
  onMove?: (square: string) => void;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

/** What the three kinds of practice share: their tabs, and a board that marks a wrong move. */
export function Exercise({
  kind,
  game,
  wrong,
  hint,
  onMove,
  controls,
  children,
}: ExerciseProps): VNode {
  const words = t().practise;
  const marks: Marks = {
    ...(wrong && { [wrong.move]: { ring: 'wrong', label: wrong.label, spoken: wrong.label } }),
    ...(hint && { [hint]: { ring: 'hint', spoken: t().game.hint } }),
  };
  return (
    <BoardLayout
      top={
        <nav class="segments" aria-label={t().screens.practise}>
          {KINDS.map((name) => (
            <a
              key={name}
              href={`#/practise/${name}`}
              aria-current={name === kind ? 'page' : undefined}
            >
              {words.kinds[name]}
            </a>
          ))}
        </nav>
      }
      board={<GameBoard game={game} marks={marks} onMove={onMove} />}
      controls={controls}
    >
      {children}
      {controls && <ScoreSheet game={game} />}
    </BoardLayout>
  );
}
