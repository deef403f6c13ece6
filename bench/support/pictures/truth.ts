// Holds a reading of a picture to what the picture is known to show.
import { PictureError, type Scan } from '../../../dist/picture/index.node.js';
import { makeSquare, type Symmetry, transformPosition } from '../../../dist/rules/index.js';
import type { Scene } from './scene.ts';

/** `flagged` is wrong only in squares that it marks as doubtful, and `silent` in others too. */
export type Outcome = 'right' | 'flagged' | 'silent' | 'refused';

/** The squares of a scene from a1, as its labels have them, or nothing if it shows no Reversi. */
export function squaresOf({ subject, sights, labels }: Scene): string | undefined {
  if (subject !== 'reversi') return undefined;
  const letters = sights.map((sight) => (sight === 'black' ? 'X' : sight === 'white' ? 'O' : '-'));
  const [across, down] = [labels.top ?? labels.bottom, labels.left];
  const runsBack = (run?: string[]): number =>
    Number(run !== undefined && Number.parseInt(run[1], 36) > Number.parseInt(run[2], 36));
  const symmetry = runsBack(across) + 2 * runsBack(down) + (down && down[0] >= 'a' ? 4 : 0);
  return transformPosition(`${letters.join('')} X`, symmetry as Symmetry).slice(0, -2);
}

export async function outcomeOf(scanning: Promise<Scan>, squares?: string): Promise<Outcome> {
  const scan = await scanning.catch((error) => {
    if (!(error instanceof PictureError && error.code === 'no-board')) throw error;
  });
  if (!scan) return squares ? 'refused' : 'right';
  const { position, doubtful, grid } = scan;
  if (squares?.length !== grid.size ** 2) return 'silent';
  const wrong = [...squares].flatMap((cell, i) =>
    cell === position[i] ? [] : makeSquare(i, grid.size),
  );
  if (wrong.length === 0) return 'right';
  return wrong.every((square) => doubtful.includes(square)) ? 'flagged' : 'silent';
}
