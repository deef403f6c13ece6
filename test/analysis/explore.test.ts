import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exploreGames } from '../../src/analysis/index.ts';
import { toGame, toRecord } from '../../src/formats/index.ts';
import { parseGames } from '../../src/formats/parse.ts';
import { canonicalPosition, Game, SYMMETRIES, transformPosition } from '../../src/rules/index.ts';
import { recordOf, TIGER, WHOLE_GAME } from '../formats/support.ts';
import { playChoices, WHITE_PASSES } from '../support/games.ts';

const won = (winner) => ({ text: winner, winner, score: null });
const GAMES = [
  recordOf(`${TIGER}f4`, { black: 'Doe Zoé', white: 'Roe Bo', date: '1999', result: won('black') }),
  recordOf('c4e3f6e6f5c5', {
    black: 'Roe Bo',
    white: 'Doe Zoé',
    date: '2021.03.01',
    result: won('white'),
  }),
  recordOf('f5d6c4d3c3b3', { black: '村上 健', date: '5 May 2010', result: won('draw') }),
  recordOf(TIGER),
  recordOf('f5f6'),
];
const counts = ({ move, games, blackWins, draws, whiteWins }) => [
  move,
  games,
  blackWins,
  draws,
  whiteWins,
];

test("counts mirrored and transposed games, in the asker's orientation", () => {
  const { games, moves, found, opening } = exploreGames(GAMES, Game.fromTranscript('e6f4c3c4d3'));
  expect([games, opening.name.en]).toEqual([4, 'Tiger']);
  expect(moves.map(counts)).toEqual([
    ['d6', 2, 1, 0, 1],
    ['c2', 1, 0, 1, 0],
  ]);
  expect(found.map(({ record }) => GAMES.indexOf(record))).toEqual([1, 2, 0, 3]);
  expect(found[0]).toMatchObject({ moves: 'e6f4c3c4d3d6', played: 5, move: 'd6' });
  expect(found[3].move).toBeNull();
});

test('lists the equivalent moves of a symmetric position once', () => {
  expect(exploreGames(GAMES).moves).toMatchObject([
    { move: 'f5', games: 5, equivalent: ['c4', 'd3', 'e6'] },
  ]);
});

test('a finished game counts by its board, whatever is recorded', () => {
  const wipeout = recordOf('f5d6c5f6e7f4g5e6e3', { result: won('white') });
  expect(exploreGames([wipeout])).toMatchObject({ blackWins: 1, whiteWins: 0 });
});

test("where the side to move must pass, it gives the other side's moves", () => {
  expect(exploreGames([recordOf(WHOLE_GAME)], Game.fromTranscript(WHITE_PASSES))).toMatchObject({
    color: 'black',
    moves: [{ move: WHOLE_GAME.slice(86, 88), games: 1 }],
  });
});

test.each([
  [{ player: 'zoe DOE' }, [1, 0]],
  [{ black: 'Doe, Zoé' }, [0]],
  [{ white: 'doe' }, [1]],
  [{ player: '村上' }, [2]],
  [{ player: 'Zoé Roe' }, []],
  [{ from: 2010 }, [1, 2]],
  [{ from: 1999, to: 1999 }, [0]],
  [{ player: 'bo', to: 2020 }, [0]],
])('filters by %j', (filter, indexes) => {
  const { games, found } = exploreGames(GAMES, new Game(), filter);
  expect([games, found.map(({ record }) => GAMES.indexOf(record))]).toEqual([
    indexes.length,
    indexes,
  ]);
});

test.each([0, 1, 2])('lists the latest %i and counts all', (list) => {
  const { games, found } = exploreGames(GAMES, new Game(), { list });
  expect([games, found.map(({ record }) => record)]).toEqual([5, GAMES.slice(1, 1 + list)]);
});

/** The one text of a position's images, with any pass made and no side to move at the end. */
function keyOf(position) {
  const game = new Game(position);
  if (game.mustPass) game.play('pass');
  return canonicalPosition(game.position).position.slice(0, game.isOver ? -1 : undefined);
}

function positionsOf(record) {
  const game = toGame(record);
  const positions = [game.position];
  while (game.undo()) positions.push(game.position);
  return positions;
}

test('finds the games that a replay of every position finds', () => {
  const collection = fc.tuple(
    fc.constantFrom(4, 4, 8, 10),
    fc.array(fc.array(fc.nat(3), { maxLength: 16, size: 'max' }), { minLength: 1, maxLength: 12 }),
  );
  fc.assert(
    fc.property(
      collection,
      fc.nat(),
      fc.constantFrom(...SYMMETRIES),
      ([size, lines], pick, turn) => {
        // Some records start from a later position, as problems and random starts do.
        const records = lines.map((picks, i) => {
          const { position } = playChoices(new Game(size), picks.slice(0, i % 3));
          return toRecord(playChoices(new Game(position), picks.slice(i % 3)));
        });
        const positions = records.flatMap(positionsOf);
        const asked = transformPosition(positions[pick % positions.length], turn);
        const key = keyOf(asked);
        const reached = records.filter((record) => positionsOf(record).map(keyOf).includes(key));

        const { games, moves, found } = exploreGames(records, asked, { list: 99 });
        expect(found.map(({ record }) => record).reverse()).toEqual(reached);
        expect(games).toBe(reached.length);
        for (const { start, moves: line, played, move } of found) {
          const squares = line.match(/[a-z]\d+/g) ?? [];
          const there = Game.fromTranscript(squares.slice(0, played).join(''), start);
          expect([there.position.slice(0, -1), move]).toEqual([
            asked.slice(0, -1),
            squares[played] ?? null,
          ]);
        }
        for (const { move, equivalent, games } of moves) {
          expect(games).toBe(
            found.filter((game) => [move, ...equivalent].includes(game.move)).length,
          );
        }
      },
    ),
    { seed: 4, numRuns: 150 },
  );
});

test('a filter is asked once about each game read, and refusing all of them is no error', async () => {
  const asked = [];
  const filter = ({ black }) => asked.push(black) === 2;
  const read = async (text) => {
    const entries = [];
    for await (const entry of parseGames(text, { filter })) entries.push(entry);
    return entries;
  };
  expect(await read('black,moves\nAda,f5d6\nBo,f5f6\n')).toMatchObject([{ black: 'Bo' }]);
  expect([await read('f5f4'), asked]).toEqual([[], ['Ada', 'Bo', null]]);
});
