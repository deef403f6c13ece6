// Another program's engine, as `match` and `rate` name and start it.

import { type Command, Option } from 'commander';
import { connectGtp } from '../../protocols/gtp-client.ts';
import { connectNboard } from '../../protocols/nboard-client.ts';
import type { Opponent } from '../../protocols/opponent.ts';
import { startProcess } from '../../protocols/process.node.ts';
import { stopSignal } from '../exit.ts';
import { integer, positiveNumber } from '../flags/numbers.ts';
import { warn } from '../output/output.ts';

export interface OpponentFlags {
  opponent: string;
  protocol: 'gtp' | 'nboard';
  opponentDepth?: number;
  opponentFolder?: string;
  timeout: number;
}

const DEFAULT_OPPONENT_DEPTH = 12;
const MAX_TIMEOUT = 86_400;

export function addOpponentFlags(command: Command): Command {
  return command
    .requiredOption('--opponent <command>', 'the command that starts it; no shell is used')
    .addOption(
      new Option('--protocol <name>', 'what it speaks').choices(['gtp', 'nboard']).default('gtp'),
    )
    .option(
      '--opponent-depth <plies>',
      `its depth, for nboard (default: ${DEFAULT_OPPONENT_DEPTH})`,
      integer(1, 60),
    )
    .option('--opponent-folder <folder>', 'the folder to start it in')
    .option(
      '--timeout <seconds>',
      'after this long without an answer it has hung',
      readTimeout,
      60,
    );
}

/** Runs `work` with the opponent that the flags name, and ends its process afterwards. */
export async function withOpponent(
  { opponent, protocol, opponentDepth, opponentFolder: folder, timeout }: OpponentFlags,
  size: number,
  work: (opponent: Opponent) => Promise<void>,
): Promise<void> {
  if (protocol === 'gtp' && opponentDepth !== undefined) {
    warn("GTP cannot set a depth, so --opponent-depth is ignored; use the opponent's own flags");
  }
  const connection = await startProcess(opponent, { folder, timeout, signal: stopSignal() });
  try {
    await work(
      await (protocol === 'gtp'
        ? connectGtp(connection, size)
        : connectNboard(connection, opponentDepth ?? DEFAULT_OPPONENT_DEPTH)),
    );
  } finally {
    await connection.close();
  }
}

function readTimeout(text: string): number {
  return Math.min(positiveNumber(text), MAX_TIMEOUT);
}
