import { createInterface } from 'node:readline';
import { type ServerOptions, type Session, serve } from '../protocols/session.ts';
import type { Flags } from './flags.ts';
import { limitsOf, withPlayer } from './player.ts';

/** Speaks a protocol on standard input and output until the controller leaves. */
export function serveProtocol(
  flags: Flags,
  createSession: (options: ServerOptions) => Session,
): Promise<void> {
  return withPlayer(flags, async (player) => {
    const write = (text: string): void => void process.stdout.write(text);
    const session = createSession({ player, limits: limitsOf(flags), write });
    try {
      await serve(session, createInterface({ input: process.stdin, crlfDelay: Infinity }));
    } finally {
      process.stdin.destroy();
    }
  });
}
