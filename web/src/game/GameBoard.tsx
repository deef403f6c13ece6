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
  /** Hears of a tap on any other square. */
  onIllegal?: (square: string) => void;
  /** In place of the pass or the result. */
  banner?: string;
}

/** The board of a game: legal moves, the last move, and passes and moves announced. */
export function GameBoard({ game, marks, onMove, onIllegal, banner }: GameBoardProps): VNode {
  return (
    <>
      <Board
        position={game.position}
        words={t().board}
        legal={onMove ? game.legalMoves() : []}
        last={playedMoves(game).at(-1)?.move}
        marks={marks}
        banner={banner ?? (game.isOver ? turnText(game) : passText(game))}
        onSelect={onMove}
        onIllegal={onIllegal}
      />
      <p class="unseen" role="status">
        {banner && !game.isOver ? banner : announcement(game)}
      </p>
    </>
  );
}
