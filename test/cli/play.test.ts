import { expect, test, vi } from 'vitest';
import { Game } from '../../src/rules/index.ts';
import { flipline, startFlipline } from '../support/cli.ts';
import { WHITE_PASSES } from '../support/games.ts';

const SQUARES = [...'abcdefgh'].flatMap((column) => [...'12345678'].map((row) => column + row));

async function play(args, lines) {
  const { status, stdout, stderr } = await flipline(['play', ...args], { input: lines.join('\n') });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return { stdout, transcript: /^Transcript: (.*)\n$/m.exec(stdout)[1] };
}

test('a whole game from a pipe repeats under a seed', async () => {
  const tries = Array(40).fill(SQUARES).flat();
  const game = (seed) => play(['--level', 2, '--color', 'white', '--seed', seed], tries);
  const [first, again, other] = [await game(1), await game(1), await game(2)];
  const { isOver, discs } = Game.fromTranscript(first.transcript);
  expect(isOver).toBe(true);
  expect(first.stdout).toContain(`, ${discs.black}-${discs.white}`);
  expect(first.stdout).not.toContain('\x1b');
  expect(again).toEqual(first);
  expect(other.transcript).not.toBe(first.transcript);
});

test('a typo asks again, and any spelling of a square is taken', async () => {
  const typed = ['f55', 'a1', 'pass', '', ' F5 \r', 'ｄ６', 'c 3', 'quit', 'd3'];
  const { stdout, transcript } = await play(['--two-players'], typed);
  expect(stdout).toContain('"f55" is not a square.');
  expect(stdout).toContain('a1 is not legal. Choose from d3 c4 f5 e6.');
  expect(stdout).toContain('You cannot pass');
  expect(stdout).toContain('5  .  .  .  X  X [X] .  .\n6  .  .  .  *  .  *  .  .');
  expect(transcript).toBe('f5d6c3');
});

test("undo takes back the engine's reply too, and a hint plays nothing", async () => {
  const { stdout, transcript } = await play(['--level', 1], ['f5', 'undo', 'undo', 'hint']);
  expect(stdout).toContain('There is no move to take back.');
  expect(stdout).toMatch(/Hint: (d3|c4|f5|e6) /);
  expect(transcript).toBe('(no moves)');
});

test('a pass is announced, and undo goes back over it', async () => {
  const { stdout, transcript } = await play([WHITE_PASSES, '--two-players'], ['undo']);
  expect(stdout).toContain('White has no move and passes.');
  expect(transcript).toBe(WHITE_PASSES.slice(0, -2));
});

test('the engine plays and hints on another size, and an odd size is told the sizes', async () => {
  const { stdout, transcript } = await play(['--level', 3, '--size', 20], ['l11', 'hint']);
  expect(stdout).toMatch(/Hint: [i-m]\d+ /);
  expect(Game.fromTranscript(transcript, 20).history).toHaveLength(2);
  const { status, stderr } = await flipline(['play', '--size', 7]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching('4 to 26') });
});

test('Ctrl-C while the engine thinks still prints the transcript', async () => {
  const { child, output, done } = startFlipline(['play', 'f5d6', '--depth', 50, '--no-book']);
  child.stdin.write('c3\n');
  await vi.waitFor(() => expect(output.stdout).toContain('to move: c3'), 60_000);
  child.kill('SIGINT');
  const { status, stdout, stderr } = await done;
  expect({ status, stderr }).toEqual({ status: 130, stderr: '' });
  expect(stdout).toMatch(/Transcript: f5d6c3\n$/);
});

test('a person can resign', async () => {
  const { stdout } = await play(['--two-players'], ['f5', 'resign']);
  expect(stdout).toContain('Black wins by resignation, 4-1.');
});
