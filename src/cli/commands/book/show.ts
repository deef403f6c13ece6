import type { Command } from 'commander';
import { type Book, loadBook } from '../../../book/index.node.ts';
import { Game, makeLine, sideName } from '../../../rules/index.ts';
import { lossText, marginText, scoreText } from '../../../words/score.ts';
import { addFlags } from '../../flags/flags.ts';
import { drawBoard } from '../../output/draw-board.ts';
import { print, printJson } from '../../output/output.ts';
import { makeTable } from '../../output/table.ts';
import { describeEnd } from '../../reports/phrases.ts';
import { addLineFlags, type LineFlags } from './lines.ts';
import { type BookFlags, bookToRead, readBookGames } from './source.ts';

const MOVE_COLUMNS = [
  { title: 'move' },
  { title: 'score', right: true },
  { title: 'doubt', right: true },
  { title: 'loss', right: true },
  { title: 'depth', right: true },
  { title: 'learn', right: true },
  { title: 'line' },
];
/** So many moves of a line fit in 80 columns. `--json` has the rest. */
const LINE_SHOWN = 12;
/** The move up to which the lines to learn are counted, unless `--through` says otherwise. */
const LEARNED_THROUGH = 20;

export function defineShow(command: Command): void {
  command
    .description('list the moves that a book knows in a position')
    .argument('[input...]', 'a position, a game, a file of them, or - (default: the start)')
    .addOption(bookToRead());
  addLineFlags(command, LEARNED_THROUGH);
  addFlags(command, 'json').action(async (inputs: string[], flags: BookFlags & LineFlags) => {
    const book = await loadBook(flags.book);
    let gap = '';
    for await (const game of gamesOf(inputs, flags)) {
      const { score = null, margin = null, depth = null } = book.value(game) ?? {};
      const toLearn = book.linesToLearn(game, flags);
      if (flags.json)
        await printJson({
          position: game.position,
          score,
          margin,
          depth,
          moves: book.moves(game).map((known) => ({ ...known, lines: toLearn[known.move] })),
        });
      else
        await print(
          `${gap}${drawBoard(game.board, { legal: game.legalMoves() })}\n\n${describe(book, game, toLearn)}`,
        );
      gap = '\n';
    }
  });
}

async function* gamesOf(inputs: readonly string[], flags: BookFlags): AsyncGenerator<Game> {
  if (inputs.length === 0) yield new Game();
  else yield* readBookGames(inputs, flags);
}

function describe(book: Book, game: Game, toLearn: Record<string, number>): string {
  if (game.result) return describeEnd(game.result);
  const turn = `${sideName(game.turn)} to move.`;
  const value = book.value(game);
  if (!value) return `${turn} This position is not in the book.`;
  const heading = `${turn} Book value ${scoreText({ ...value, kind: 'book' })} ${marginText(value.margin)}, at depth ${value.depth}.`;
  const moves = book.moves(game);
  if (moves.length === 0) return `${heading} The book does not know the best move.`;

  const rows = moves.map(({ move, score, margin, kind, depth, pv }) => {
    const line = makeLine(pv, LINE_SHOWN);
    return [
      move,
      scoreText({ score, kind }),
      marginText(margin),
      lossText(moves[0].score - score, kind),
      depth,
      toLearn[move],
      line,
    ];
  });
  const others = game.legalMoves().filter((legal) => !moves.some(({ move }) => move === legal));
  const footer = others.length > 0 ? `\nNot in the book: ${others.join(' ')}` : '';
  return `${heading}\n${makeTable(MOVE_COLUMNS, rows)}${footer}`;
}
