import type { Player } from '../player/index.ts';
import { splitLines } from '../protocols/lines.ts';
import { type ServerOptions, type Session, serve } from '../protocols/session.ts';
import type { Flags } from './flags.ts';
import { limitsOf } from './player.ts';

/** Speaks a protocol on standard input and output until the controller leaves. */
export async function serveProtocol(
  player: Player,
  flags: Flags,
  createSession: (options: ServerOptions) => Session,
): Promise<void> {
  const write = (text: string): void => void process.stdout.write(text);
  const session = createSession({ player, limits: limitsOf(flags), write });
  try {
    await serve(session, splitLines(process.stdin.setEncoding('utf8')));
  } finally {
    process.stdin.destroy();
  }
}
