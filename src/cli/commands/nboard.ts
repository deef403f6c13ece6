import type { Command } from 'commander';
import { LearningBook } from '../../book/growth/learning.node.ts';
import type { Engine } from '../../engine/types.ts';
import { NboardSession } from '../../protocols/nboard-server.ts';
import type { ServerOptions } from '../../protocols/session.ts';
import { addFlags, type Flags, PLAY_FLAGS } from '../flags/flags.ts';
import { serveProtocol } from '../tasks/protocol.ts';

export function define(command: Command): void {
  addFlags(command, ...PLAY_FLAGS)
    .description('be an engine that speaks the NBoard protocol')
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  // The shipped book learns nothing, since an update replaces it.
  const book = flags.book ? await LearningBook.open(flags.book) : undefined;
  const createSession = (options: ServerOptions, engine: Engine): NboardSession =>
    new NboardSession({
      ...options,
      learn: book && ((game, limits) => book.learn(game, engine, limits)),
    });
  await serveProtocol(flags, createSession, book);
}
