// Commands with words in the wrong places.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GtpSession } from '../../src/protocols/gtp-server.ts';
import { NboardSession } from '../../src/protocols/nboard-server.ts';
import { startSession } from '../support/session.ts';

const SETTINGS = { seed: 1, numRuns: 150 };
const word = fc.oneof(
  fc.constantFrom(...'b w f5 d6 b1 a2 z26 j10 pass PA f5/x/-1 0 1 4 10 -3 .5 1e9 #'.split(' ')),
  fc.constantFrom('(;GM[Othello]TY[4]TI[:]B[b1//-];)', '(;GM[Othello]BO[8 *]', '(;B[PA];)'),
  fc.string({ unit: 'binary', maxLength: 6 }),
);
const script = (commands) =>
  fc.array(
    fc
      .tuple(fc.constantFrom(...commands.split(',')), fc.array(word, { maxLength: 3 }))
      .map((parts) => parts.flat().join(' ')),
    { maxLength: 25, size: 'max' },
  );

async function answer(create, lines) {
  const session = await startSession(create);
  session.send(...lines);
  return session.end();
}

test('GTP answers every line once', async () => {
  const gtp = { version: '1', draw: (game) => game.position, load: async () => undefined };
  const commands = script(
    'boardsize,clear_board,komi,play,genmove,reg_genmove,undo,loadsgf,time_settings,time_left,final_score,gogui-rules_board,7',
  );
  const property = fc.asyncProperty(commands, async (lines) => {
    const output = await answer((server) => new GtpSession({ ...server, ...gtp }), lines);
    const marks = output.split('\n\n').map((reply) => /^[=?]/.test(reply));
    expect(marks).toEqual([...lines.map(() => true), false]);
  });
  await fc.assert(property, SETTINGS);
});

test('NBoard still answers after any lines', async () => {
  const commands = script('set depth,set game,move,go,hint,analyze,learn,ping,f5');
  const property = fc.asyncProperty(commands, async (lines) => {
    const output = await answer((server) => new NboardSession(server), [...lines, 'ping 77']);
    expect(output).toMatch(/(^|\n)pong 77\n$/);
  });
  await fc.assert(property, SETTINGS);
});
