import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { quote } from 'shlex';
import { describe, expect, onTestFinished, test } from 'vitest';
import { toRecord } from '../../src/formats/record/record.ts';
import { equalTime } from '../../src/match/equal-time.ts';
import { listedOpenings } from '../../src/match/openings.ts';
import { playMatch } from '../../src/match/referee.ts';
import { Scorecard } from '../../src/match/scorecard.ts';
import { mostTimeForMove, timeForMove } from '../../src/player/clock.ts';
import { createPlayer } from '../../src/player/index.ts';
import { connectGtp } from '../../src/protocols/gtp-client.ts';
import { startProcess } from '../../src/protocols/process.node.ts';
import { BLACK, Game, WHITE } from '../../src/rules/index.ts';
import { WHITE_PASSES } from '../support/games.ts';
import { scriptedEngine } from '../support/scripted.ts';

const FAULTY = quote(fileURLToPath(new URL('../support/faulty-engine.js', import.meta.url)));

const firstMover = {
  name: 'first',
  newGame: async () => {},
  follow: async () => {},
  think: async (game) => game.legalMoves()[0],
};

async function play(opponent, transcripts = [''], games = 2) {
  const player = await createPlayer({ engine: scriptedEngine() });
  const openings = transcripts.map((moves) => Game.fromTranscript(moves));
  const played = [];
  for await (const game of playMatch({ player, opponent, openings, games })) played.push(game);
  return played;
}

async function faulty(words, timeout = 60) {
  const connection = await startProcess(`node ${FAULTY} ${words}`, { timeout });
  onTestFinished(() => connection.close());
  return connectGtp(connection);
}

test('plays each opening with both colours, through passes', async () => {
  const played = await play(firstMover, [WHITE_PASSES, 'f5d6'], 3);
  expect(played.map(({ color }) => color)).toEqual([BLACK, WHITE, BLACK]);
  const [first, second, third] = played;
  expect(first.game.transcript).toMatch(WHITE_PASSES);
  expect(third.game.transcript).toMatch(/^f5d6/);
  expect(second.game.transcript).toBe(first.game.transcript);
  expect(first.margin).toBe(first.game.result.score);
  expect(second.margin).toBe(-first.margin);
});

describe('an opponent', () => {
  test.each([
    ['crash', 'crashed', /crashed \(status 3\) after "genmove white"; it said "out of memory"/],
    ['flood', 'hung', /wrote without end/],
    ['illegal', 'illegal-move', /^game 1: .* illegal move "a1" \(moves so far: d3\)$/],
    ['pass', 'illegal-move', /illegal move "pass"/],
    ['refuse', 'refused', /refused "genmove white": "not today"/],
  ])('with the fault %s is reported, not scored', async (fault, code, message) => {
    const error = await play(await faulty(fault)).catch((thrown) => thrown);
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test.each(['hang', 'chatter'])('with the fault %s has hung', async (fault) => {
    await expect(faulty(fault, 1).then(play)).rejects.toMatchObject({ code: 'hung' });
  });

  test('that resigns loses the whole board', async () => {
    const resigned = { margin: 64, resigned: true };
    expect(await play(await faulty('resign'))).toMatchObject([resigned, resigned]);
  });

  test('is started without a shell', async () => {
    expect((await faulty('hang "$HOME; `two` words"')).name).toBe('$HOME; `two` words');
    expect((await faulty('hang $HOME;*')).name).toBe('$HOME;*');
  });

  test.each([
    ['./no-such-engine', 'not found'],
    ['', 'it names no program'],
    ['engine "open', 'quot'],
  ])('named %j cannot be started', async (command, reason) => {
    await expect(startProcess(command, { timeout: 1 })).rejects.toMatchObject({
      code: 'not-started',
      message: expect.stringContaining(reason),
    });
  });
});

test('a long list of openings is sampled, and a short one is repeated', () => {
  const moves = ['d3', 'c4', 'f5', 'e6'];
  const records = moves.map((move) => toRecord(Game.fromTranscript(move)));
  const deal = (count, seed) => [...listedOpenings(records, count, seed)].map((g) => g.transcript);
  expect(deal(6)).toEqual([...moves, 'd3', 'c4']);
  expect(deal(3, 1)).toEqual(deal(3, 1));
  expect(new Set(deal(3, 1)).size).toBe(3);
  expect(new Set(Array.from({ length: 40 }, (_, seed) => deal(1, seed)[0])).size).toBe(4);
});

test("equal time uses most of the opponent's time, and never more", () => {
  const moveTimes = fc.array(fc.integer({ min: 3, max: 200 }), { minLength: 37, maxLength: 37 });
  fc.assert(
    fc.property(moveTimes, (milliseconds) => {
      const total = { own: 0, opponent: 0 };
      let moves = 0;
      for (let games = 0; games < 40; games++) {
        const present = { own: 0, opponent: 0 };
        for (let empties = 52; empties > 14; empties -= 2) {
          present.opponent += milliseconds[moves++ % milliseconds.length] / 1000;
          // The worst case: every choice is close.
          const { time, clock = Infinity } = equalTime(games, total, present);
          const usual = clock === Infinity ? time : timeForMove(clock, empties);
          present.own += Math.min(time, mostTimeForMove(clock, usual));
          expect(total.own + present.own).toBeLessThanOrEqual(total.opponent + present.opponent);
        }
        total.own += present.own;
        total.opponent += present.opponent;
      }
      expect(total.own / total.opponent).toBeGreaterThan(0.9);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a sequential test ends a match only after both games of an opening', () => {
  const card = new Scorecard([0, 50]);
  do card.add({ margin: 2, seconds: { own: 1, opponent: 2 } });
  while (!card.isDecided && card.games < 100);
  expect(card.games % 2).toBe(0);
  expect(card.summary()).toMatchObject({ opponentSeconds: 2 * card.games, sprt: { accepted: 50 } });
});
