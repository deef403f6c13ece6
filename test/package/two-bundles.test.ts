import { expect, onTestFinished, test } from 'vitest';
import { Game as OtherGame } from '../../dist/index.js';
import { reviewGame } from '../../src/analysis/index.ts';
import { createEngine } from '../../src/engine/index.node.ts';
import { Game } from '../../src/index.ts';

test('a Game of another bundle is reviewed as one of this', async () => {
  const engine = await createEngine({ threads: 1, hash: 1 });
  onTestFinished(() => engine.close());
  const review = (Class) => reviewGame(engine, Class.fromTranscript('f5d6c3'), { depth: 1 });
  expect(OtherGame).not.toBe(Game);
  expect(await review(OtherGame)).toEqual(await review(Game));
});
