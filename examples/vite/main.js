// A board and an opponent. You play Black.
import { BLACK, Game, makeSquare, WHITE } from 'flipline';
import { createEngine } from 'flipline/engine';
import { createPlayer } from 'flipline/player';

const game = new Game();
const engine = await createEngine();
const opponent = await createPlayer({ engine, level: 5 });

const buttons = Array.from({ length: 64 }, (_, index) => {
  const button = document.createElement('button');
  button.ariaLabel = makeSquare(index);
  button.onclick = () => play(makeSquare(index));
  return button;
});
document.querySelector('#board').append(...buttons);
draw();

async function play(move) {
  game.play(move);
  while (!game.isOver && (game.turn === WHITE || game.mustPass)) {
    draw();
    game.play(game.mustPass ? 'pass' : (await opponent.chooseMove(game)).move);
  }
  draw();
}

function draw() {
  const legal = game.turn === BLACK ? game.legalMoves() : [];
  const { position, discs } = game;
  for (const [index, button] of buttons.entries()) {
    button.className = { X: 'black', O: 'white', '-': '' }[position[index]];
    button.disabled = !legal.includes(makeSquare(index));
  }
  const state = game.isOver ? 'Game over' : game.turn === BLACK ? 'Your move' : 'Thinking';
  document.querySelector('#status').textContent = `${state}: ${discs.black}–${discs.white}`;
}
