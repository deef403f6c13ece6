import { makeGgf } from '../formats/codecs/ggf.ts';
import { toRecord } from '../formats/record/record.ts';
import { PASS } from '../rules/index.ts';
import type { Connection, Opponent } from './opponent.ts';

/**
 * Drives an NBoard engine as the NBoard program does, with the whole game before each move. Nothing
 * is sent while it thinks, because engines take any input as a request to stop.
 */
export async function connectNboard(connection: Connection, depth: number): Promise<Opponent> {
  let name = 'opponent';
  let pings = 0;

  async function readUntil(wanted: RegExp): Promise<RegExpExecArray> {
    for (;;) {
      const line = (await connection.receive()).trim();
      name = /^set myname (\S+)/.exec(line)?.[1] ?? name;
      const match = wanted.exec(line);
      if (match) return match;
    }
  }

  /** Sends a line that has no reply, and waits until the engine has dealt with it. */
  async function tell(line: string): Promise<void> {
    connection.send(line);
    connection.send(`ping ${++pings}`);
    await readUntil(new RegExp(`^pong\\s+${pings}$`));
  }

  connection.send('nboard 2');
  await tell(`set depth ${depth}`);

  return {
    name,
    // The protocol has no command for a new game, but this one makes NTest drop its table.
    newGame: () => tell(`set depth ${depth}`),
    follow: (game) => tell(`set game ${makeGgf(toRecord(game))}`),

    async think(): Promise<string> {
      connection.send('go');
      const move = (await readUntil(/^===\s*([^\s/]*)/))[1].toLowerCase();
      return move === 'pa' ? PASS : move;
    },
  };
}
