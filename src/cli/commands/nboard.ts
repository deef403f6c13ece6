import type { Command } from 'commander';
import { NboardSession } from '../../protocols/nboard-server.ts';
import { addFlags, type Flags, SEARCH_FLAGS } from '../flags.ts';
import { serveProtocol } from '../protocol.ts';

export function define(command: Command): void {
  addFlags(command, ...SEARCH_FLAGS)
    .description('be an engine that speaks the NBoard protocol')
    .action((flags: Flags) => serveProtocol(flags, (options) => new NboardSession(options)));
}
