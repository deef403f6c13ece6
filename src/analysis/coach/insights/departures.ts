import { bookMoves } from '../../../player/book-moves.ts';
import type { MoveBook } from '../../../player/index.ts';
import { colorName, Game } from '../../../rules/index.ts';
import { splitTranscript } from '../../../rules/transcript.ts';
import { gradeMove } from '../../review/grade.ts';
import type { Verdict } from '../../review/types.ts';
import { type OwnGame, ownMoves } from './own-game.ts';
import type { WrongMove } from './repeated.ts';

export const OPENING_MOVES = 20;
/** A line that loses less than this is still a good one. */
const LEAST_LOSS = 2;

/** Where the player left the good lines of the opening: by the review, or else by the book. */
export function departureOf(game: OwnGame, book?: MoveBook): WrongMove | undefined {
  if (!game.moves) return book && departureFromBook(game, book);
  return ownMoves(game).find((move) => move.number <= OPENING_MOVES && leavesGoodLines(move));
}

function leavesGoodLines({ loss, margin }: Pick<Verdict, 'loss' | 'margin'>): boolean {
  return loss >= LEAST_LOSS && loss > margin;
}

/** A player's games share their openings, and a book takes long to list a position's lines. */
export function cachedBook(book: MoveBook): MoveBook {
  const known = new Map<string, ReturnType<MoveBook['moves']>>();
  return {
    moves(position): ReturnType<MoveBook['moves']> {
      const moves = known.get(position) ?? book.moves(position);
      known.set(position, moves);
      return moves;
    },
  };
}

function departureFromBook(played: OwnGame, book: MoveBook): WrongMove | undefined {
  const { start, transcript, color, dealt = 0 } = played;
  const game = new Game(start);
  for (const [index, move] of splitTranscript(transcript).slice(0, OPENING_MOVES).entries()) {
    if (index >= dealt && colorName(game.turn) === color) {
      const { position } = game;
      const known = bookMoves(book, position);
      const own = known.find((entry) => entry.move === move);
      if (!own) return undefined;
      const [best] = known;
      const { loss, margin } = gradeMove(own, best);
      if (leavesGoodLines({ loss, margin })) {
        return { number: index + 1, position, color, move, best: best.move, loss, reasons: [] };
      }
    }
    game.play(move);
  }
  return undefined;
}
