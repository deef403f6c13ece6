import { expect, test } from 'vitest';
import { walkTree } from '../../src/formats/index.ts';
import { Game } from '../../src/rules/index.ts';
import { after, along, at, BEFORE_PASS, bookOf, fakeSearch, grown, identity } from './support.ts';

// Whole discs, so that lines tie as they do in a real book.
async function* search(questions) {
  for await (const answer of fakeSearch()(questions)) {
    yield { ...answer, score: Math.round(answer.score / 2) };
  }
}
const book = bookOf(await grown(200, { search }));
const START = new Game().position;

/** Every line by plain recursion over `book.moves`, as the positions that it goes through. */
function plainLines(position, left) {
  const moves = book.moves(position);
  const lines = moves.flatMap(({ move, score }) => {
    const [next, spare] = [after(position, move), left - (moves[0].score - score)];
    return spare < 0 ? [] : plainLines(next, spare).map((rest) => identity(next) + rest);
  });
  return lines.length > 0 ? [...new Set(lines)] : [''];
}

const endsOf = (tree) => [...walkTree(tree)].filter(({ node }) => node.children.length === 0);

test.each([0, 1, 2])('the lines within %i discs are those of a plain recursion', (within) => {
  const found = endsOf(book.lines(START, { within })).map(({ path }) =>
    path.map((_, index) => identity(at(path.slice(0, index + 1).join('')).position)).join(''),
  );
  expect(found.sort()).toEqual(plainLines(START, within).sort());
});

test('the lines begin with f5, stop at a move number, and go through a pass', async () => {
  const paths = endsOf(book.lines(START, { within: 9, through: 2 })).map(({ path }) =>
    path.join(''),
  );
  expect(paths.sort()).toEqual(['f5d6', 'f5f4', 'f5f6']);
  const passing = bookOf(await along([`${BEFORE_PASS}e3`]));
  expect(passing.lines(at(BEFORE_PASS)).children).toMatchObject([{ move: 'pass', loss: 0 }]);
  expect(book.lines(new Game(6))).toEqual({ children: [], isComplete: true });
});

test('a tree that is cut short says so, and keeps the lines that lose least', () => {
  const level = [...walkTree(book.lines(START))];
  const cut = book.lines(START, { within: 9, mostMoves: level.length });
  expect(cut.isComplete).toBe(false);
  expect([...walkTree(cut)].map(({ path }) => path)).toEqual(level.map(({ path }) => path));
});

test.each([0, 2, 4])(
  'the lines to learn within %i are those of the easiest repertoire',
  (within) => {
    const plain = (position, isOwn, left) => {
      const moves = book.moves(position);
      const byPosition = new Map(moves.map((m) => [identity(after(position, m.move)), m]));
      const counts = [...byPosition.values()].flatMap(({ move, score }) => {
        const loss = moves[0].score - score;
        return loss > (isOwn ? 0 : left) ? [] : plain(after(position, move), !isOwn, left - loss);
      });
      if (counts.length === 0) return 1;
      return isOwn ? Math.min(...counts) : counts.reduce((a, b) => a + b);
    };
    const lines = plain(at('f5').position, false, within);
    expect(book.linesToLearn(START, { within })).toEqual({
      c4: lines,
      d3: lines,
      e6: lines,
      f5: lines,
    });
    expect(endsOf(book.lines(START, { within, side: 'black' }))).toHaveLength(lines);
    if (within > 0) expect(lines).toBeGreaterThan(2);
  },
);
