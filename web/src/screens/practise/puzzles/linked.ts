import { Game, isPuzzleEnding } from 'flipline';
import type { Engine } from 'flipline/engine';
import { isPlayable } from '../../../game/line.ts';
import type { Question } from '../exercise/quiz.ts';

/** The puzzle of a link's position. A link that was cut or altered may hold none. */
export async function puzzleOfLink(
  engine: Engine,
  position: string,
  { level, signal }: { level: number; signal: AbortSignal },
): Promise<(Question & { isShared: true }) | null> {
  if (!isPlayable({ start: position, moves: [] })) return null;
  const game = new Game(position);
  if (game.isOver || game.mustPass) return null;
  const isEnding = isPuzzleEnding(game);
  const limits = isEnding ? { exactEmpties: game.empties } : { level };
  const [best] = (await engine.analyze(game, { ...limits, moves: 1, signal })).moves;
  if (isEnding && best.score <= 0) return null;
  const answers = isEnding ? undefined : [best.move];
  return { start: game.position, moves: [], helped: false, limits, answers, isShared: true };
}
