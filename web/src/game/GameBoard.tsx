import type { Game } from 'flipline';
import type { VNode } from 'preact';
import { Board, type Marks } from '../board/Board.tsx';
import { t } from '../i18n/index.ts';
import { announcement, passText, turnText } from './describe.ts';
import { playedMoves } from './line.ts';

interface GameBoardProps {
  game: Game;
  marks?: Marks;
  /** Left out while the user may not move. */
  onMove?: (square: string) => void;
}

/** The board of a game: legal moves, the last move, and passes and moves announced. */
export function GameBoard({ game, marks, onMove }: GameBoardProps): VNode {
  return (
    <>
      <Board
        position={game.position}
        words={t().board}
        legal={onMove ? game.legalMoves() : []}
        last={playedMoves(game).at(-1)?.move}
        marks={marks}
        banner={game.isOver ? turnText(game) : passText(game)}
        onSelect={onMove}
      />
      <p class="unseen" role="status">
        {announcement(game)}
      </p>
    </>
  );
}
