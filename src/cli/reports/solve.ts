import type { Progress, Solution } from '../../engine/types.ts';
import { Game, makeLine, makeScore, opponent, sideName } from '../../rules/index.ts';
import { makeCount } from '../../words/count.ts';
import { drawBoard } from '../output/draw-board.ts';
import { type Column, makeHeader, makeRow } from '../output/table.ts';
import { describeWork } from './phrases.ts';

const COLUMNS: Column[] = [
  { title: '#', right: true, width: 3 },
  { title: 'empty', right: true },
  { title: 'side', width: 5 },
  { title: 'move' },
  { title: 'score', right: true },
  { title: 'nodes', right: true, width: 14 },
  { title: 'seconds', right: true },
  { title: 'line' },
];
/** So many moves of a line fit in 80 columns. `--json` has the rest. */
const LINE_SHOWN = 7;

/** One position's solution, under its board. */
export function describeSolution({ position, move, score, pv, nodes, seconds }: Solution): string {
  const game = new Game(position);
  const board = drawBoard(game.board, { legal: game.legalMoves() });
  const winner = sideName(score > 0 ? game.turn : opponent(game.turn));
  const result = score === 0 ? 'a draw' : `${winner} wins by ${Math.abs(score)}`;
  if (move === null) return `${board}\n\nThe game is over: ${result}.`;
  return [
    `${board}\n`,
    `${sideName(game.turn)} to move, ${game.empties} empty. With perfect play, ${result}.`,
    `Best move: ${move} (${makeScore(score)})`,
    `Line: ${pv.join(' ')}`,
    describeWork(nodes, seconds),
  ].join('\n');
}

/** A table whose rows are printed as the solutions come. */
export class SolutionTable {
  #rows = 0;
  #nodes = 0;
  #seconds = 0;

  get isEmpty(): boolean {
    return this.#rows === 0;
  }

  /** The solution's row. The first comes with the header. */
  add({ position, move, score, pv, nodes, seconds }: Solution): string {
    const { empties, turn } = new Game(position);
    const header = this.isEmpty ? `${makeHeader(COLUMNS)}\n` : '';
    this.#nodes += nodes;
    this.#seconds += seconds;
    const row = makeRow(COLUMNS, [
      ++this.#rows,
      empties,
      sideName(turn),
      move ?? '-',
      makeScore(score),
      makeCount(nodes),
      seconds.toFixed(2),
      makeLine(pv, LINE_SHOWN),
    ]);
    return header + row;
  }

  total(): string {
    return `\n${makeCount(this.#rows)} solved: ${describeWork(this.#nodes, this.#seconds)}`;
  }
}

export function describeProgress({ moves: [best], depth, confidence, nodes }: Progress): string {
  const guess = best ? `, ${best.move} ${makeScore(best.score)} so far` : '';
  return `depth ${depth} at ${Math.round(confidence)}%${guess}, ${makeCount(nodes)} nodes`;
}
