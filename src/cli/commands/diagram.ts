import type { Command } from 'commander';
import { type DiagramOptions, makeDiagram } from '../../diagram/diagram.ts';
import { type GameRecord, toGame } from '../../formats/record/record.ts';
import { Game, parseTranscript } from '../../rules/index.ts';
import { addFlags, integer } from '../flags/flags.ts';
import { readOneGame } from '../input/input.ts';
import { print } from '../output/output.ts';
import { openOutput, SVG_PICTURE } from '../output/output-file.ts';

interface DiagramFlags extends DiagramOptions {
  at?: number;
}

export function define(command: Command): void {
  command
    .description('draw a position, or the numbered moves of a game, as SVG')
    .argument('<input>', 'a file of one game or position, - for standard input, or the text itself')
    .option('--at <n>', 'the position after this many moves (default: all)', integer(0))
    .option('--numbered', 'show each move as a numbered disc, as books print a game')
    .option('--monochrome', 'use black and white alone, for print')
    .option('--out <file>', 'write this file (default: standard output)');
  addFlags(command, 'force').action(run);
}

async function run(input: string, flags: DiagramFlags, command: Command): Promise<void> {
  const out = await openOutput(command, 'out', SVG_PICTURE, [input]);
  const game = gameAt(await readOneGame(input), flags.at, command);
  const svg = makeDiagram(game, flags);
  await (out ? out.write(`${svg}\n`) : print(svg));
}

function gameAt(record: GameRecord, at: number | undefined, command: Command): Game {
  if (at === undefined) return toGame(record);
  const moves = parseTranscript(record.moves, record.size);
  if (at > moves.length) {
    command.error(`error: --at ${at}: give a move of this game, from 0 to ${moves.length}`);
  }
  return Game.fromTranscript(moves.slice(0, at).join(''), record.start);
}
