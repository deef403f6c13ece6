import { expect, test } from 'vitest';
import { makeScene } from '../../bench/support/pictures/scene.ts';
import { outcomeOf, squaresOf } from '../../bench/support/pictures/truth.ts';
import { scanPicture } from '../../dist/picture/index.node.js';

test('rendered photos are mostly read, and other games and tables are refused', async () => {
  const outcomes = [];
  for (let seed = 3_000_000; outcomes.length < 5; seed++) {
    const scene = await makeScene(seed, { subject: 'reversi', medium: 'photo', size: 8 });
    // Labels would make the outcome depend on the fonts that are installed.
    if (scene.labels.left) continue;
    outcomes.push(await outcomeOf(scanPicture(scene.pixels), squaresOf(scene)));
  }
  expect(outcomes.filter((outcome) => outcome === 'right').length).toBeGreaterThanOrEqual(3);
  for (const subject of ['go', 'draughts', 'table']) {
    const { pixels } = await makeScene(3_000_000, { subject, medium: 'screen', size: 8 });
    await expect(scanPicture(pixels)).rejects.toMatchObject({ code: 'no-board' });
  }
});
