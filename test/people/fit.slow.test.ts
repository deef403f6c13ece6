import { expect, test } from 'vitest';
import { compileNetwork, Learner } from '../../bench/generators/people/learner.ts';
import { describeChoices } from '../../src/people/facts.ts';
import { loadModel } from '../../src/people/load.ts';
import { chancesAt, curveOf, termsAt } from '../../src/people/network.ts';
import { Game } from '../../src/rules/index.ts';
import { createRandom } from '../../src/rules/random.ts';

const model = await loadModel();
const MIDGAME = 'f5f6c4f4g4c5f7d3c2e3d6e6d2c7b8g6e7e8d7b3b5b4';

test('the network for fitting agrees with the plain one, and learns', async () => {
  const learner = new Learner(await compileNetwork(), createRandom(1));
  const { facts } = describeChoices(Game.fromTranscript(MIDGAME), model);
  const choices = Uint16Array.from([facts.length, 2, ...facts.flatMap((f) => [f.length, ...f])]);
  const plain = () => facts.map((each) => curveOf(learner.weights, each));
  for (const [i, curve] of learner.see(choices)[0].curves.entries()) {
    for (const [term, value] of plain()[i].entries()) expect(curve[term]).toBeCloseTo(value, 4);
  }
  for (let step = 0; step < 30; step++) {
    learner.learn(choices, { ratings: [1200, 1500], chances: [0.5, 0.5] });
    learner.step(0.003, 0);
  }
  expect(chancesAt(plain(), termsAt(1400))[2]).toBeGreaterThan(0.9);
}, 60_000);
