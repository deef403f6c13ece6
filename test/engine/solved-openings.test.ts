import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { createEngine } from '../../src/engine/index.node.ts';
import { SolvedOpenings } from '../../src/engine/loading/solved-openings.ts';
import { createPlayer } from '../../src/player/index.ts';
import { Game, SYMMETRIES, transformPosition } from '../../src/rules/index.ts';
import { randomEndgame, scoreOfLine } from '../support/positions.ts';

const file = readFileSync('assets/openings-6x6.json');
const table = SolvedOpenings.decode(file);
const engine = await createEngine({ size: 6, threads: 1, hash: 4 });
afterAll(() => engine.close());

test('Black loses 6×6 by 4, on a line that ends so', async () => {
  const { position, score, pv, nodes } = await engine.solve(new Game(6));
  expect([score, scoreOfLine(position, pv), nodes]).toEqual([-4, -4, 0]);
});

test('every line ends in its score, and no known move beats it', () => {
  const { proofs } = JSON.parse(file.toString());
  for (const [index, held] of Object.keys(proofs).entries()) {
    const score = Number.parseInt(proofs[held], 10);
    const game = new Game(transformPosition(held, SYMMETRIES[index % 8]));
    const proof = table.find(game);
    expect([proof.score, scoreOfLine(game.position, proof.pv)]).toEqual([score, score]);
    expect(Math.max(...table.moves(game).map((move) => move.score))).toBe(score);
  }
});

test('every move is proved with no search up to the fourth', async () => {
  for (let seed = 0; seed < 12; seed++) {
    const game = randomEndgame(seed, 32 - (seed % 4), 6);
    const { moves, nodes } = await engine.analyze(game);
    expect(moves.map(({ kind }) => kind)).toEqual(game.legalMoves().map(() => 'exact'));
    expect(nodes).toBe(0);
  }
});

test('the top level needs no search with 25 empties or more, whatever its opponent plays', async () => {
  const player = await createPlayer({ engine, level: 30 });
  async function visit(game, isItsTurn) {
    if (game.empties < 25) return;
    const choice = isItsTurn && (await player.chooseMove(game));
    if (choice) expect([choice.kind, choice.nodes]).toEqual(['exact', 0]);
    for (const move of choice ? [choice.move] : game.legalMoves()) {
      game.play(move);
      await visit(game, !isItsTurn);
      game.undo();
    }
  }
  await visit(new Game(6), true);
  await visit(Game.fromTranscript('c2', 6), true);
});

test('a low level or a depth does not see the table', async () => {
  for (const limits of [{ level: 8 }, { depth: 5 }]) {
    const { moves } = await engine.analyze(new Game(6), { ...limits, moves: 1 });
    expect(moves).toMatchObject([{ kind: 'search' }]);
  }
});
