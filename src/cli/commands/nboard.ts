import type { Command } from 'commander';
import { LearningBook } from '../../book/learning.node.ts';
import type { Engine } from '../../engine/types.ts';
import type { Player } from '../../player/index.ts';
import { type NboardOptions, NboardSession } from '../../protocols/nboard-server.ts';
import { addFlags, type Flags, SEARCH_FLAGS } from '../flags.ts';
import { withPlayer } from '../player.ts';
import { serveProtocol } from '../protocol.ts';

export function define(command: Command): void {
  addFlags(command, ...SEARCH_FLAGS)
    .description('be an engine that speaks the NBoard protocol')
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  // The shipped book learns nothing, since an update replaces it.
  const book = flags.book ? await LearningBook.open(flags.book) : undefined;
  const serve = (player: Player, engine: Engine): Promise<void> => {
    const learn: NboardOptions['learn'] =
      book && ((game, limits) => book.learn(game, engine, limits));
    return serveProtocol(player, flags, (options) => new NboardSession({ ...options, learn }));
  };
  await withPlayer(flags, serve, book);
}
