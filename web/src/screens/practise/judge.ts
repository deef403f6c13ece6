import type { Game } from 'flipline';
import { type AnalyzeOptions, createPlayer, type ScoredMove } from 'flipline/player';
import { scoreText } from '../../game/score.ts';
import { think } from '../../state/engine.ts';

/** Moves of a position, best first. */
export interface Scores {
  position: string;
  moves: ScoredMove[];
}

/** What a move gives up against the best. */
export interface Cost {
  move: string;
  loss: number;
  kind: ScoredMove['kind'];
}

/** An estimate cannot tell apart moves that are closer than this many discs. */
const TOLERANCE = 1.5;

export function scoreMoves(
  game: Game,
  options: AnalyzeOptions,
  show: (scores: Scores) => void,
): () => void {
  return think(async ({ engine, book, signal }) => {
    const player = await createPlayer({ engine, book });
    return player.analyze(game, { ...options, signal });
  }, show);
}

export function costOf({ moves }: Scores, move: string): Cost {
  const { score, kind } = moves.find((scored) => scored.move === move) ?? moves[0];
  return { move, loss: moves[0].score - score, kind };
}

export const isSound = ({ loss }: Cost): boolean => loss <= TOLERANCE;

export function wrongMark({ move, loss, kind }: Cost): { move: string; label: string } {
  return { move, label: scoreText({ score: -loss, kind }) };
}
