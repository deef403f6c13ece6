import * as v from 'valibot';
import { checkArgument, ENGINE, POSITION, TEXT } from '../../arguments.ts';
import { DEFAULT_LEVEL, MAX_LEVEL } from '../../engine/levels.ts';
import type { Engine } from '../../engine/types.ts';
import type { AnalyzeOptions, ScoredMove } from '../../player/index.ts';
import { colorName, ENDGAME_EMPTIES, Game, PASS, roundScore } from '../../rules/index.ts';
import { REVIEW_OPTIONS } from '../arguments.ts';
import { explain } from '../coach/reasons/explain.ts';
import { Comparer, type Comparison } from './compare.ts';
import { gradeMove, isDoubtful, isMistake } from './grade.ts';
import type { JudgeOptions, Verdict } from './types.ts';

type Why = Pick<Verdict, 'playedPv' | 'reasons' | 'merits'>;

/** A loss of this many margins needs only a short second look. */
const PLAIN_LOSS = 2;
/**
 * Raising `exactEmpties` by this much makes a search to the end of the game prune one step less.
 */
const SURER_SOLVE = 2;
/**
 * The opponent's answers to a mistake are searched at this level at most, which is enough to see if
 * one stands out.
 */
const ANSWER_LEVEL = 12;

/**
 * Sets a move beside the best one, as a review does. With `null` it judges the move that turns the
 * most discs, so that a hint can give `best`, and say what is wrong with the tempting move.
 */
export async function judgeMove(
  engine: Engine,
  position: string | Game,
  move: string | null,
  options: JudgeOptions = {},
): Promise<Verdict> {
  checkArgument('engine', engine, ENGINE);
  checkArgument('position', position, POSITION);
  checkArgument('move', move, v.nullish(TEXT));
  checkArgument('options', options, REVIEW_OPTIONS);
  const game = new Game(typeof position === 'string' ? position : position.position);
  // Playing the move checks it, and supplies a pass that it implies.
  game.play(move ?? greediestMove(game));
  const played = game.undo()?.move ?? PASS;
  return (await new Judge(engine, game.size, options).judge(game, played)).verdict;
}

function greediestMove(game: Game): string {
  const side = colorName(game.turn);
  const moves = game.legalMoves();
  const discs = moves.map((move) => Game.fromTranscript(move, game.position).discs[side]);
  return moves[discs.indexOf(Math.max(...discs))] ?? PASS;
}

/** Judges moves one after another, with searches that share a table. */
export class Judge {
  readonly #comparer: Comparer;
  readonly #limits: AnalyzeOptions;

  constructor(engine: Engine, size: number, options: JudgeOptions) {
    const { level, depth, time, book, signal } = options;
    const { exactEmpties = provedFrom(size, options) } = options;
    this.#limits = { level, depth, time, exactEmpties, signal };
    this.#comparer = new Comparer(engine, book);
  }

  best(game: Game): Promise<ScoredMove> {
    return this.#comparer.best(game, this.#limits);
  }

  /** `proved` is the move's exact score, where the rest of the game has shown it. */
  async judge(
    game: Game,
    move: string,
    proved?: ScoredMove,
  ): Promise<{ verdict: Verdict; best: ScoredMove }> {
    let comparison = await this.#comparer.compare(game, move, this.#limits, proved);
    const deeper = this.#secondLook(game, comparison);
    if (deeper) {
      comparison = await this.#comparer.comparePair(game, move, comparison.best.move, deeper);
      // A proof of two moves is no proof of the position: a third may be better.
      if (isProved(comparison)) comparison = await this.#comparer.compare(game, move, deeper);
    }
    const graded = toGraded(game, comparison);
    const explanation = isMistake(graded)
      ? await this.#explain(game, comparison, graded.loss)
      : { playedPv: [], reasons: [], merits: [] };
    return { verdict: { ...graded, ...explanation }, best: comparison.best };
  }

  async #explain(game: Game, comparison: Comparison, loss: number): Promise<Why> {
    const { played, best } = comparison;
    const exact = isProved(comparison) && best.depth >= game.empties;
    const answers = await this.#answers(game, played, exact);
    // The table may have lost the line of the move played, and a book's line may end at once.
    const line = played.pv.length > 1 ? played.pv : [played.move, ...(answers[0]?.pv ?? [])];
    const [first, second] = answers;
    const isAlike = first?.move === line[1] && first?.depth === second?.depth;
    const isSure = !exact || answers.every(({ kind }) => kind === 'exact');
    const gain = second && isAlike && isSure ? first.score - second.score : undefined;
    const contrast = { position: game.position, line, bestLine: best.pv, loss, exact, gain };
    return { playedPv: [...line], ...explain(contrast) };
  }

  /** The opponent's two best answers to a move. They are proved if the move's own score is. */
  #answers(game: Game, played: ScoredMove, exact: boolean): Promise<ScoredMove[]> {
    const { level = DEFAULT_LEVEL, depth, exactEmpties } = this.#limits;
    const after = Game.fromTranscript(played.move, game.position);
    return this.#comparer.bestTwo(after, {
      ...this.#limits,
      level: depth === undefined ? Math.min(level, ANSWER_LEVEL) : undefined,
      depth: depth && Math.max(1, depth - 1),
      exactEmpties: exact ? after.empties : exactEmpties,
    });
  }

  /** The limits of a deeper search of both moves, if one of them is about to be blamed. */
  #secondLook(game: Game, comparison: Comparison): AnalyzeOptions | undefined {
    const { level, depth, time, exactEmpties = 0 } = this.#limits;
    const { played, best } = comparison;
    const grading = gradeMove(played, best);
    if (isProved(comparison) || !(isMistake(grading) || isDoubtful(grading))) return undefined;
    // Never search past an explicit `depth`. With `time` alone, the pair has had its own search.
    if (depth !== undefined || (time !== undefined && level === undefined)) return undefined;
    const step = grading.loss > PLAIN_LOSS * grading.margin ? 1 : 2;
    const reachedEnd = best.kind === 'search' && best.depth >= game.empties;
    return {
      ...this.#limits,
      level: Math.min(MAX_LEVEL, (level ?? DEFAULT_LEVEL) + step),
      exactEmpties: exactEmpties + (reachedEnd && exactEmpties > 0 ? SURER_SOLVE : 0),
    };
  }
}

/** The empty squares from which every move is proved, unless the caller says otherwise. */
function provedFrom(size: number, { level, depth, time }: JudgeOptions): number {
  // Above 8×8 a proof of the whole endgame is too slow, so the level says when to prove.
  if (size > 8 || (depth !== undefined && level === undefined)) return 0;
  const isUnhurried = (level ?? DEFAULT_LEVEL) >= DEFAULT_LEVEL && time === undefined;
  return size < 8 && isUnhurried ? size * size : ENDGAME_EMPTIES;
}

function isProved({ played, best }: Comparison): boolean {
  return played.kind === 'exact' && best.kind === 'exact';
}

function toGraded(game: Game, { played, best }: Comparison): Omit<Verdict, keyof Why> {
  const { position } = game;
  const grading = gradeMove(played, best);
  return {
    color: colorName(game.turn),
    move: played.move,
    score: roundScore(played.score),
    best: best.move,
    bestScore: roundScore(best.score),
    bestMargin: best.margin,
    ...grading,
    // A loss is proved only if both of its scores are.
    kind: played.kind === 'exact' ? best.kind : played.kind,
    depth: Math.min(played.depth, best.depth),
    pv: [...best.pv],
    position,
  };
}
