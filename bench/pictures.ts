// How well pictures are read: rendered ones that training never saw, and how fast a large photo is.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Command } from 'commander';
import { scanPicture } from '../dist/picture/index.node.js';
import { SUBJECTS } from './support/pictures/board.ts';
import { encodeScene, makeScene, type SceneOptions } from './support/pictures/scene.ts';
import { outcomeOf, squaresOf } from './support/pictures/truth.ts';
import { startCpuClock } from './support/run.ts';

/** Far above the seeds that training uses. */
const FIRST_SEED = 2_000_000;

export function define(command: Command): void {
  command
    .description('read rendered screenshots, prints, photos and pictures with no board')
    .option('--count <n>', 'pictures of each kind', Number, 50)
    .action(run);
}

async function run({ count }: { count: number }): Promise<void> {
  const kinds: Record<string, (index: number) => SceneOptions> = {
    screenshots: () => ({ subject: 'reversi', medium: 'screen' }),
    prints: () => ({ subject: 'reversi', medium: 'print' }),
    photos: () => ({ subject: 'reversi', medium: 'photo' }),
    'no board': (index) => ({ subject: SUBJECTS[1 + (index % (SUBJECTS.length - 1))] }),
  };
  const rows: Record<string, object> = {};
  let seed = FIRST_SEED;
  for (const [kind, optionsFor] of Object.entries(kinds)) {
    const row = { right: 0, flagged: 0, silent: 0, refused: 0, 'labels missed': 0 };
    for (let index = 0; index < count; index++) {
      const scene = await makeScene(seed++, { ...optionsFor(index), wide: true });
      const scanning = scanPicture(scene.pixels);
      const outcome = await outcomeOf(scanning, squaresOf(scene));
      const asPictured = await outcomeOf(scanning, squaresOf({ ...scene, labels: {} }));
      row[outcome === 'silent' && asPictured !== 'silent' ? 'labels missed' : outcome]++;
    }
    rows[kind] = row;
  }
  console.table(rows);

  const scene = await makeScene(seed, { subject: 'reversi', medium: 'photo', size: 8, wide: true });
  const canvas = createCanvas(4000, 3000);
  canvas.getContext('2d').drawImage(await loadImage(encodeScene(scene.pixels)), 500, 0, 3000, 3000);
  const photo = canvas.encodeSync('jpeg', 90);
  const clock = startCpuClock();
  const outcome = await outcomeOf(scanPicture(photo), squaresOf(scene));
  console.log(`A 12-megapixel JPEG: ${outcome}, in ${clock().toFixed(2)} CPU-seconds`);
}
