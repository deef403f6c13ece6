import * as v from 'valibot';
import { BOOLEAN, checkArgument, GAME, POSITION, TEXT } from '../arguments.ts';
import { BLACK, opponent } from '../rules/board.ts';
import { sideName } from '../rules/color.ts';
import { Game } from '../rules/game.ts';
import { PASS, parseSquare } from '../rules/square.ts';
import { drawPosition } from './position.ts';
import { drawSheet, type Figure } from './sheet.ts';

/** How to draw a diagram. */
export interface DiagramOptions {
  /** Draws a score sheet: each move is a numbered disc, in the colour that played it. */
  numbered?: boolean;
  /** Uses black and white alone, for print. */
  monochrome?: boolean;
  /** The picture in words, for screen readers. Default: the moves or the discs, in English. */
  label?: string;
  /** Writes whose move it is under each board. */
  showTurn?: boolean;
  /** Text to write under the board, or a list with one for each board. */
  caption?: string | readonly string[];
  /** How many boards stand in a row. Default: 3, or 2 for four boards. */
  columns?: number;
}

const OPTIONS = v.object({
  numbered: v.optional(BOOLEAN),
  monochrome: v.optional(BOOLEAN),
  label: v.optional(TEXT),
  showTurn: v.optional(BOOLEAN),
  caption: v.optional(v.union([TEXT, v.array(TEXT)])),
  columns: v.optional(v.pipe(v.number(), v.integer('a whole number'), v.minValue(1, 'at least 1'))),
});
const POSITIONS = v.union([
  TEXT,
  GAME,
  v.pipe(v.array(POSITION), v.nonEmpty('a list of one or more')),
]);

/** A whole SVG file that shows a position, given as text or as a game, or a list of them in rows. */
export function makeDiagram(
  position: string | Game | readonly (string | Game)[],
  options: DiagramOptions = {},
): string {
  checkArgument('position', position, POSITIONS);
  checkArgument('options', options, OPTIONS);
  const games = [position].flat().map((one) => (typeof one === 'string' ? new Game(one) : one));
  const { showTurn, caption = [], columns = games.length === 4 ? 2 : 3 } = options;
  const captions = [caption].flat();
  const figures = games.map((game, i) => ({
    ...drawGame(game, options),
    heading: showTurn ? describeMover(game) : undefined,
    caption: captions[i],
  }));
  const [{ svg, heading, caption: words }] = figures;
  return figures.length === 1 && !heading && !words ? svg : drawSheet(figures, columns);
}

function drawGame(game: Game, options: DiagramOptions): Figure {
  const { numbered, monochrome } = options;
  const moves = game.history.map(({ move }) => move).filter((move) => move !== PASS);
  const showsMoves = numbered && moves.length > 0;
  const label = options.label ?? (showsMoves ? `Moves: ${moves.join(' ')}` : describeDiscs(game));
  const svg = showsMoves
    ? drawPosition(discsAsPlayed(game), { label, monochrome, numbered: moves })
    : drawPosition(game.position, { label, monochrome, marks: { dot: moves.slice(-1) } });
  return { svg, label };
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

function describeDiscs(game: Game): string {
  return `Black ${game.discs.black}, White ${game.discs.white}. ${describeMover(game)}`;
}

function describeMover({ isOver, mustPass, turn }: Game): string {
  return isOver ? 'The game is over' : `${sideName(mustPass ? opponent(turn) : turn)} to move`;
}
