import { stripVTControlCharacters } from 'node:util';
import type { Command } from 'commander';
import { FormatError, toGame } from '../../formats/index.ts';
import { GtpSession } from '../../protocols/gtp-server.ts';
import { type Game, sideName } from '../../rules/index.ts';
import { addFlags, type Flags, PLAY_FLAGS } from '../flags/flags.ts';
import { readFileEntries } from '../input/input.ts';
import { drawBoard } from '../output/draw-board.ts';
import { serveProtocol } from '../tasks/protocol.ts';

export function define(command: Command): void {
  addFlags(command, ...PLAY_FLAGS)
    .description('be an engine that speaks the Go Text Protocol')
    .action((flags: Flags) => {
      const version = command.parent?.version() ?? '';
      return serveProtocol(flags, (options) => new GtpSession({ ...options, version, draw, load }));
    });
}

function draw(game: Game): string {
  const board = stripVTControlCharacters(drawBoard(game.board, { legal: game.legalMoves() }));
  return `${board}\n${sideName(game.turn)} to move`;
}

async function load(path: string): Promise<Game | undefined> {
  const { value: first } = await readFileEntries(path).next();
  return !first || first instanceof FormatError ? undefined : toGame(first);
}
