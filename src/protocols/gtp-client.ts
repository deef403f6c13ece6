import { colorName, PASS, quote } from '../rules/index.ts';
import { type Connection, type Opponent, OpponentError } from './opponent.ts';

/**
 * Drives a GTP engine. It sends no ids and no passes, which engines disagree about, and keeps the
 * board and the score to itself. GTP has no way to set up a position.
 */
export async function connectGtp(connection: Connection, size = 8): Promise<Opponent> {
  async function ask(command: string): Promise<string> {
    connection.send(command);
    let first: string;
    do first = await connection.receive();
    while (!/^[=?]/.test(first));
    while ((await connection.receive()).trim() !== '');

    const text = first.slice(1).trim();
    if (first.startsWith('=')) return text;
    throw new OpponentError('refused', `the opponent refused ${quote(command)}: ${quote(text)}`);
  }

  const name = await ask('name');
  await ask(`boardsize ${size}`);
  let pliesKnown = 0;

  return {
    name,

    async newGame(): Promise<void> {
      await ask('clear_board');
      pliesKnown = 0;
    },

    async follow(game): Promise<void> {
      for (const { color, move } of game.history.slice(pliesKnown)) {
        if (move !== PASS) await ask(`play ${colorName(color)} ${move}`);
      }
      pliesKnown = game.history.length;
    },

    async think(game): Promise<string> {
      pliesKnown++;
      return (await ask(`genmove ${colorName(game.turn)}`)).toLowerCase();
    },
  };
}
