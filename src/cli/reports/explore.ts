import type { Results } from '../../analysis/explorer/counts.ts';
import type { Exploration, FoundGame } from '../../analysis/explorer/explore.ts';
import { describeResult, SIDE_NAMES } from '../../analysis/report/wording.ts';
import type { Side } from '../../rules/color.ts';
import { type Game, opponent, sideName } from '../../rules/index.ts';
import { makeCount, pluralize } from '../../words/count.ts';
import { drawBoard } from '../output/draw-board.ts';
import { printable } from '../output/output.ts';
import { makeTable } from '../output/table.ts';

const MOVE_COLUMNS = [
  { title: 'move' },
  ...['games', 'share', 'Black won', 'drawn', 'White won'].map((title) => ({ title, right: true })),
];
const GAME_COLUMNS = ['next', 'Black', 'White', 'result', 'date', 'event'].map((title) => ({
  title,
}));

export function describeExploration(
  game: Game,
  exploration: Exploration,
  read: number,
  player = '',
): string {
  const { opening, moves, found, games, byColor } = exploration;
  const board = drawBoard(game.board, { legal: moves.map(({ move }) => move) });
  const name = opening ? `${opening.name.en} (${opening.name.ja}). ` : '';
  const reached = `Found in ${makeCount(games)} of ${pluralize(read, 'game')}.`;
  const parts = [board, `${name}${describeMover(game)} ${reached}`];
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

function describeMover({ isOver, mustPass, turn }: Game): string {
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
