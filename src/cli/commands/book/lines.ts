import { type Command, InvalidArgumentError, Option } from 'commander';
import { loadBook } from '../../../book/index.node.ts';
import { makeGames, prependPath, toGame, treeToRecord } from '../../../formats/index.ts';
import { SIDES, type Side } from '../../../rules/color.ts';
import { Game } from '../../../rules/index.ts';
import { addFlags } from '../../flags/flags.ts';
import { integer } from '../../flags/numbers.ts';
import { chosenFormat } from '../../flags/output-format.ts';
import { readOneGame } from '../../input/input.ts';
import { checkBookSize } from '../../open/book.ts';
import { print, warn } from '../../output/output.ts';
import { type BookFlags, bookToRead } from './source.ts';

export interface LineFlags {
  within: number;
  through?: number;
}

interface LinesFlags extends BookFlags, LineFlags {
  side?: Side;
  to?: (typeof TREE_FORMATS)[number];
}

/** The formats that hold variations. */
const TREE_FORMATS = ['pgn', 'sgf', 'json'] as const;

export function addLineFlags(command: Command, through?: number): Command {
  return command
    .option('--within <discs>', 'how much a line may lose, over both sides', readDiscs, 0)
    .option('--through <move>', 'the number of the last move of a line', integer(1, 60), through);
}

export function defineLines(command: Command): void {
  const side = new Option('--side <side>', 'give this side one move each time, as a repertoire');
  const to = new Option('--to <format>', 'the format to write (default: pgn)');
  addLineFlags(command)
    .description("write the book's good lines below a position, as one game with variations")
    .argument('[input]', 'a position, a game, a file of one, or - (default: the start)')
    .addOption(side.choices(SIDES))
    .addOption(to.choices(TREE_FORMATS))
    .addOption(bookToRead());
  addFlags(command, 'json').action(run);
}

async function run(input: string | undefined, flags: LinesFlags, command: Command): Promise<void> {
  const format = chosenFormat(flags, command) ?? 'pgn';
  const game = input === undefined ? new Game() : toGame(await readOneGame(input));
  checkBookSize(flags, game.size);
  const book = await loadBook(flags.book);
  const { children, isComplete } = book.lines(game, flags);
  if (book.moves(game).length === 0) warn('the book has no moves in this position');
  if (!isComplete) warn('there are too many lines, so those that lose most are left out');
  const tree = prependPath(
    { children },
    game.history.map(({ move }) => move),
  );
  await print(makeGames([treeToRecord(tree, game.start)], format).trimEnd());
}

function readDiscs(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Give a number of discs, such as 0 or 2.5.');
}
