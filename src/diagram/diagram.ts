import * as v from 'valibot';
import { BOOLEAN, checkArgument, POSITION, TEXT } from '../arguments.ts';
import { BLACK } from '../rules/board.ts';
import { sideName } from '../rules/color.ts';
import { Game } from '../rules/game.ts';
import { PASS, parseSquare } from '../rules/square.ts';
import { drawPosition } from './position.ts';

/** How to draw a diagram. */
export interface DiagramOptions {
  /** Draws a score sheet: each move is a numbered disc, in the colour that played it. */
  numbered?: boolean;
  /** Uses black and white alone, for print. */
  monochrome?: boolean;
  /** The picture in words, for screen readers. Default: the moves or the discs, in English. */
  label?: string;
}

const OPTIONS = v.object({
  numbered: v.optional(BOOLEAN),
  monochrome: v.optional(BOOLEAN),
  label: v.optional(TEXT),
});

/** A whole SVG file that shows a position, given as text or as a game. */
export function makeDiagram(position: string | Game, options: DiagramOptions = {}): string {
  checkArgument('position', position, POSITION);
  checkArgument('options', options, OPTIONS);
  const game = typeof position === 'string' ? new Game(position) : position;
  const { numbered, monochrome } = options;
  const moves = game.history.map(({ move }) => move).filter((move) => move !== PASS);
  const showsMoves = numbered && moves.length > 0;
  const label = options.label ?? (showsMoves ? `Moves: ${moves.join(' ')}` : describeDiscs(game));
  return showsMoves
    ? drawPosition(discsAsPlayed(game), { label, monochrome, numbered: moves })
    : drawPosition(game.position, { label, monochrome, marks: { dot: moves.slice(-1) } });
}

/** The first position with each move's disc added, and none turned. */
function discsAsPlayed({ start, history, size }: Game): string {
  const letters = [...start];
  for (const { color, move } of history) {
    const index = parseSquare(move, size);
    if (index !== undefined) letters[index] = color === BLACK ? 'X' : 'O';
  }
  return letters.join('');
}

function describeDiscs({ discs, isOver, turn }: Game): string {
  const state = isOver ? 'The game is over' : `${sideName(turn)} to move`;
  return `Black ${discs.black}, White ${discs.white}. ${state}`;
}
