import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Game, splitTranscript } from '../../src/index.ts';
import { GameController, unhurried } from '../../src/play/index.ts';
import { jsonLines } from '../support/cli.ts';
import { WHITE_PASSES } from '../support/games.ts';

const { start } = new Game();
const at = (transcript, white = 'computer', rest = {}) =>
  new GameController({
    seats: { black: 'person', white },
    start,
    moves: splitTranscript(transcript),
    ...rest,
  });
const timed = (transcript = '') =>
  at(transcript, 'computer', { clock: { seconds: 60, increment: 5 } });
const clocks = (controller, now) =>
  ['black', 'white'].map((side) => controller.timeLeft(side, now));

describe('seats', () => {
  test('the turn goes from seat to seat, and an action leaves its controller as it was', () => {
    const first = at('');
    const second = first.play('F5');
    expect([first.waitingFor, second.waitingFor]).toEqual(['person', 'computer']);
    expect([first.save().moves, second.save().moves]).toEqual([[], ['f5']]);
    expect(() => second.play('a1')).toThrow('a1 is not legal for White');
  });

  test('a side with no move passes by itself', () => {
    const { game, waitingFor } = at(WHITE_PASSES);
    expect([game.history.at(-1).move, waitingFor]).toEqual(['pass', 'person']);
  });

  test('a player is given the game and what is left of its clock', async () => {
    const player = { chooseMove: vi.fn(async () => ({ move: 'd6' })) };
    const controller = timed('f5').startClock(0);
    expect(await controller.choose(player, 2000)).toEqual({ move: 'd6' });
    expect(player.chooseMove).toHaveBeenCalledWith(controller.game, { clock: 58, increment: 5 });
  });
});

describe('the result', () => {
  test('is by discs, with the empty squares, or a draw', () => {
    const over = at('f5d6c5f6e7f4g5e6e3');
    expect(over).toMatchObject({
      ending: { by: 'discs', winner: 'black', margin: 64 },
      waitingFor: undefined,
    });
    expect(over.resign().ending).toEqual(over.ending);
    const draw = at('', 'person', { start: 'O--------------X X' });
    expect(draw.ending).toEqual({ by: 'discs', winner: null, margin: 0 });
  });

  test('the person here resigns whoever is to move, and of two the one to move', () => {
    const winners = [at(''), at('f5'), at('f5', 'remote'), at('f5', 'person')].map(
      (one) => one.resign().ending.winner,
    );
    expect(winners).toEqual(['white', 'white', 'white', 'black']);
    expect(() => at('').resign().play('f5')).toThrow('already over');
  });
});

describe('undo', () => {
  const undone = (controller) => controller.undo().game.transcript;

  test("takes back a person's last move with the replies, and goes over a pass", () => {
    expect(undone(at('f5d6c3d3'))).toBe('f5d6');
    expect(undone(at('f5d6c3d3', 'person'))).toBe('f5d6c3');
    expect(undone(at(WHITE_PASSES, 'person'))).toBe(WHITE_PASSES.slice(0, -2));
  });

  test('takes back a resignation alone', () => {
    expect(at('f5d6').resign().undo().save()).toEqual(at('f5d6').save());
  });

  test('leaves dealt moves, and a game with a remote seat, alone', () => {
    for (const one of [at('f5d6', 'computer', { dealt: 1 }), at('f5d6', 'remote')]) {
      expect([one.canUndo, undone(one)]).toEqual([false, 'f5d6']);
    }
  });
});

describe('the clock', () => {
  test('runs for the side to move, gains its increment, and stands while stopped', () => {
    expect(clocks(timed(), 9000)).toEqual([60, 60]);
    const running = timed().startClock(1000).play('f5', 11_000);
    expect(clocks(running, 14_000)).toEqual([55, 57]);
    expect(clocks(running.startClock(13_000), 14_000)).toEqual([55, 57]);
    const stopped = running.stopClock(14_000);
    expect(clocks(stopped, 99_000)).toEqual([55, 57]);
    expect(clocks(stopped.startClock(99_000).play('d6', 100_000), 100_000)).toEqual([55, 61]);
    expect(at('').startClock(0).timeLeft('black', 1000)).toBeUndefined();
  });

  test('a saved game keeps the time of the turn that was under way', () => {
    const text = JSON.stringify(timed().startClock(0).play('f5', 1000).save(21_000));
    expect(clocks(new GameController(JSON.parse(text)), 500_000)).toEqual([64, 40]);
  });

  test('a side loses on time, even by a move or a resignation that comes before anyone looked', () => {
    const running = timed().startClock(0);
    expect(running.checkClock(59_999)).toBe(running);
    for (const out of [
      running.checkClock(60_000),
      running.play('f5', 61_000),
      running.resign(61_000),
    ]) {
      expect([out.ending, out.game.transcript]).toEqual([{ by: 'time', winner: 'white' }, '']);
      expect(clocks(out, 99_000)).toEqual([0, 60]);
    }
  });

  test('undo lifts a loss on time, and gives back the time of the moves that it takes back', () => {
    const out = timed()
      .startClock(0)
      .play('f5', 1000)
      .play('d6', 3000)
      .play('c3', 9000)
      .play('d3', 9500)
      .checkClock(1e6);
    expect(out.undo().ending).toBeUndefined();
    expect(clocks(out.undo(), 2e6)).toEqual([64, 63]);
  });
});

test('a copy from elsewhere is next only if the remote seat did all that it adds', () => {
  const copy = (transcript, rest) => at(transcript, 'remote', rest);
  const mine = copy('f5d6c3');
  const cases = [
    [copy('f5d6c3'), 'same'],
    [copy('f5d6'), 'behind'],
    [copy('f5d6c3d3'), 'next'],
    [copy('f5d6c3', { resigned: 'white' }), 'next'],
    [copy('f5d6c3d3c4'), 'ahead'],
    [copy('f5d6c3', { resigned: 'black' }), 'ahead'],
    [copy('f5f6'), 'different'],
    [copy('f5d6', { resigned: 'white' }), 'different'],
    [copy('', { start: new Game(6).start }), 'different'],
  ];
  expect(cases.map(([one]) => mine.compare(one))).toEqual(cases.map(([, expected]) => expected));
  expect(mine.resign().compare(copy('f5d6c3d3'))).toBe('different');
});

test('a reply is held for its own pause, and for at least as long as the eye needs', async () => {
  vi.useFakeTimers();
  async function timesOf(reply, game) {
    const began = Date.now();
    let decided;
    const onDecided = () => (decided = Date.now() - began);
    const shown = unhurried(reply, game, onDecided).then(() => Date.now() - began);
    await vi.runAllTimersAsync();
    return [decided, await shown];
  }
  expect(await timesOf({ move: 'f5' }, new Game())).toEqual([0, 600]);
  expect(await timesOf({ move: 'f5', pause: 2 }, new Game())).toEqual([2000, 2000]);
  expect(await timesOf({ move: 'f5', pause: 0.3 }, at(WHITE_PASSES).game)).toEqual([300, 1500]);
  vi.useRealTimers();
});

test('saved games of version 1 open whole', () => {
  const saved = jsonLines(readFileSync(new URL('fixtures/saved-1.jsonl', import.meta.url), 'utf8'));
  const controllers = saved.map((state) => new GameController(state));
  expect(controllers.map((controller) => controller.save())).toEqual(saved);
  expect(controllers.map((controller) => [controller.ending?.by, ...clocks(controller)])).toEqual([
    [undefined, 52, 63],
    ['resignation', 52, 63],
    ['time', 0, 63],
  ]);
});
