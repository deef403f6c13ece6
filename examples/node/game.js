// A weak player meets a stronger one. Near the end, the solver says how it should finish.
import { BLACK, Game, makeScore } from 'flipline';
import { createEngine } from 'flipline/engine';
import { createPlayer } from 'flipline/player';

const engine = await createEngine();
const black = await createPlayer({ engine, level: 3 });
const white = await createPlayer({ engine, level: 9 });

const game = new Game();
while (!game.isOver) {
  const [name, player] = game.turn === BLACK ? ['Black', black] : ['White', white];
  if (game.empties === 14) {
    const { move, score } = await engine.solve(game);
    console.log(`${name} can get ${makeScore(score)} with ${move}.`);
  }
  const { move } = await player.chooseMove(game); // `pass` when the side has no square to play
  game.play(move);
}

console.log(game.transcript);
console.log(`Black ${game.discs.black}, White ${game.discs.white}`);
await engine.close();
