import { Game } from 'flipline';
import type { Engine } from 'flipline/engine';
import { isPlayable } from '../../../game/line.ts';
import type { Question } from '../exercise/quiz.ts';

/** With more empty squares than these, on 8×8 and on larger boards, the task is the best move. */
const ENDING_EMPTIES = [20, 14];

/** The puzzle of a link's position. A link that was cut or altered may hold none. */
export async function puzzleOfLink(
  engine: Engine,
  position: string,
  { level, signal }: { level: number; signal: AbortSignal },
): Promise<(Question & { isShared: true }) | null> {
  if (!isPlayable({ start: position, moves: [] })) return null;
  const game = new Game(position);
  if (game.isOver || game.mustPass) return null;
  const isEnding = game.empties <= ENDING_EMPTIES[game.size > 8 ? 1 : 0];
  const limits = isEnding ? { exactEmpties: game.empties } : { level };
  const [best] = (await engine.analyze(game, { ...limits, moves: 1, signal })).moves;
  if (isEnding && best.score <= 0) return null;
  const answers = isEnding ? undefined : [best.move];
  return { start: game.position, moves: [], helped: false, limits, answers, isShared: true };
}
