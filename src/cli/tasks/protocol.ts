import type { Engine } from '../../engine/types.ts';
import type { MoveBook, Player } from '../../player/index.ts';
import { splitLines } from '../../protocols/lines.ts';
import { type ServerOptions, type Session, serve } from '../../protocols/session.ts';
import type { Flags } from '../flags/flags.ts';
import { checkSize, limitsOf, withPlayer } from '../open/player.ts';
import { stdout } from '../output/stdout.ts';

/** Speaks a protocol on standard input and output until the controller leaves. */
export function serveProtocol(
  flags: Flags,
  createSession: (options: ServerOptions, engine: Engine) => Session,
  book?: MoveBook,
): Promise<void> {
  const work = (player: Player, engine: Engine): Promise<void> => {
    const options: ServerOptions = {
      player,
      limits: limitsOf(flags),
      checkSize: (size) => checkSize(flags, engine, size),
      write: (text) => void stdout.write(text),
    };
    return serveInput(createSession(options, engine));
  };
  return withPlayer(flags, work, book);
}

async function serveInput(session: Session): Promise<void> {
  try {
    await serve(session, splitLines(process.stdin.setEncoding('utf8')));
  } finally {
    process.stdin.destroy();
  }
}
