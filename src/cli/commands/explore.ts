import type { Command } from 'commander';
import {
  type Exploration,
  Explorer,
  type FoundGame,
  type Results,
} from '../../analysis/explorer/explore.ts';
import { describeResult, SIDE_NAMES } from '../../analysis/report/wording.ts';
import { toGame } from '../../formats/record/record.ts';
import type { Side } from '../../rules/color.ts';
import { Game, opponent, sideName } from '../../rules/index.ts';
import { makeCount, pluralize } from '../../words/count.ts';
import { addFlags, type Flags, integer } from '../flags/flags.ts';
import {
  addFilterFlags,
  type FilterFlags,
  filterOf,
  warnOfUnknownPlayer,
} from '../flags/game-filters.ts';
import { readGames, readOneGame } from '../input/input.ts';
import { drawBoard } from '../output/draw-board.ts';
import { print, printable, printJson } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';
import { makeTable } from '../output/table.ts';

interface ExploreFlags extends Flags, FilterFlags {
  games: string[];
  list?: number;
}

const GAMES_PER_UPDATE = 4096;
const MOVE_COLUMNS = [
  { title: 'move' },
  ...['games', 'share', 'Black won', 'drawn', 'White won'].map((title) => ({ title, right: true })),
];
const GAME_COLUMNS = ['next', 'Black', 'White', 'result', 'date', 'event'].map((title) => ({
  title,
}));

export function define(command: Command): void {
  command
    .description('show what was played in a position, and with what results')
    .argument('[position]', 'a position, or a game that leads to it (default: the start)')
    .requiredOption('--games <input...>', 'files or folders of games, or - for standard input')
    .option('--list <n>', 'how many of the games to list (default: 10)', integer(0));
  addFlags(addFilterFlags(command), 'json').action(run);
}

async function run(position: string | undefined, flags: ExploreFlags): Promise<void> {
  const game = position === undefined ? new Game() : toGame(await readOneGame(position));
  const explorer = new Explorer(game, { ...filterOf(flags), list: flags.list });
  const progress = startProgress('Reading');
  const names = new Set<string | null>();
  let read = 0;
  const games = readGames(flags.games, (details) => {
    names.add(details.black).add(details.white);
    if (++read % GAMES_PER_UPDATE === 0) progress.update(0, `${makeCount(read)} games`);
    return explorer.wants(details);
  });
  try {
    for await (const record of games) explorer.add(record);
  } finally {
    progress.stop();
  }
  const exploration = explorer.result();
  if (exploration.games === 0 && read > 0) warnOfUnknownPlayer(flags, names);
  await (flags.json
    ? printJson(exploration)
    : print(describe(game, exploration, read, flags.player)));
}

function describe(game: Game, exploration: Exploration, read: number, player = ''): string {
  const { opening, moves, found, games, byColor } = exploration;
  const board = drawBoard(game.board, { legal: moves.map(({ move }) => move) });
  const name = opening ? `${opening.name.en} (${opening.name.ja}). ` : '';
  const reached = `Found in ${makeCount(games)} of ${pluralize(read, 'game')}.`;
  const parts = [board, `${name}${describeTurn(game)} ${reached}`];
  if (games > 0 && !byColor) parts.push(makeMoves(exploration));
  for (const [side, results] of Object.entries(byColor ?? {})) {
    const who = `${printable(player)} as ${SIDE_NAMES[side as Side]}`;
    const title = `${who}: ${side === exploration.color ? 'own moves' : "the opponents' moves"}`;
    if (results.games > 0) parts.push(`${title}\n${makeMoves(results)}`);
  }
  if (found.length > 0) parts.push(makeTable(GAME_COLUMNS, found.map(gameRow)));
  return parts.join('\n\n');
}

function makeMoves(results: Results & Pick<Exploration, 'moves'>): string {
  const rows = results.moves.map((move) => resultsRow(move.move, move, results.games));
  return makeTable(MOVE_COLUMNS, [...rows, resultsRow('all', results, results.games)]);
}

function describeTurn({ isOver, mustPass, turn }: Game): string {
  if (isOver) return 'The game is over.';
  const mover = `${sideName(mustPass ? opponent(turn) : turn)} to move.`;
  return mustPass ? `${sideName(turn)} must pass, so it is ${mover}` : mover;
}

function resultsRow(label: string, results: Results, all: number): string[] {
  const { games, blackWins, draws, whiteWins } = results;
  const known = blackWins + draws + whiteWins;
  const shares = [blackWins, draws, whiteWins].map((count) => percent(count, known));
  return [label, makeCount(games), percent(games, all), ...shares];
}

function percent(part: number, whole: number): string {
  return whole === 0 ? '-' : `${((100 * part) / whole).toFixed(1)}%`;
}

function gameRow({ move, record }: FoundGame): string[] {
  const { black, white, date, event } = record;
  const cells = [move ?? '-', black ?? '?', white ?? '?', describeResult(record), date, event];
  return cells.map((cell) => printable(cell ?? ''));
}
