import { expect, test } from 'vitest';
import { backUp } from '../../src/book/graph/back-up.ts';
import { storedKey } from '../../src/book/graph/key.ts';
import { SOLVED } from '../../src/book/graph/table.ts';
import { planMissingLeaves } from '../../src/book/growth/grow.ts';
import { Game } from '../../src/rules/index.ts';
import { createRandom } from '../../src/rules/random.ts';
import { along, at, bookOf, fakeSearch, finish, grown } from './support.ts';

test('a line that ends in a proof is only as sure as the moves beside it', async () => {
  const table = await along(['f5d6c3']);
  const marginWithSideMoves = async (score) => {
    for (let index = 0; index < table.size; index++) {
      const leaf = table.leaf(index);
      const isEnd = index === table.find(storedKey(at('f5d6c3')));
      if (leaf)
        table.setLeaf(index, {
          ...leaf,
          ...(isEnd ? { score: 0, depth: SOLVED } : { score, depth: 24 }),
        });
    }
    await backUp(table);
    return bookOf(table).value(at('')).margin;
  };
  expect(await marginWithSideMoves(-0.5)).toBe(1.5);
  expect(await marginWithSideMoves(-10)).toBe(0.1);
});

test('wherever each leaf is within its margin, a plain negamax is within the margin of the root', async () => {
  const table = await grown(120);
  await finish((await planMissingLeaves(table)).run(fakeSearch()));
  await backUp(table);
  const book = bookOf(table);
  const game = new Game();
  const negamax = (errorOf) => {
    const scores = book.moves(game).map(({ move, score, margin }) => {
      game.play(move);
      const found = book.value(game) ? -negamax(errorOf) : score + margin * errorOf(game);
      game.undo();
      return found;
    });
    return Math.max(...scores);
  };

  const { score, margin } = book.value(game);
  const random = createRandom(1);
  const forBlack = ({ empties }) => (empties % 2 === 1 ? 1 : -1);
  const errors = [forBlack, (after) => -forBlack(after), () => 2 * random() - 1];
  const offsets = errors.map((errorOf) => Math.abs(negamax(errorOf) - score));
  expect(Math.max(...offsets)).toBeCloseTo(margin, 0);
  expect(offsets[2]).toBeLessThan(margin);
});
