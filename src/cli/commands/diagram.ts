import type { Command } from 'commander';
import { type DiagramOptions, makeDiagram } from '../../diagram/diagram.ts';
import { type GameRecord, toGame } from '../../formats/record/record.ts';
import { Game, parseTranscript } from '../../rules/index.ts';
import { pluralize } from '../../words/count.ts';
import { addFlags } from '../flags/flags.ts';
import { integer } from '../flags/numbers.ts';
import { readGames } from '../input/input.ts';
import { print, warn } from '../output/output.ts';
import { openOutput, SVG_PICTURE } from '../output/output-file.ts';

interface DiagramFlags extends DiagramOptions {
  at?: number;
  caption?: string[];
}

/** A picture of more boards than this is too large to open. */
const MOST_BOARDS = 200;

export function define(command: Command): void {
  command
    .description('draw positions, or the numbered moves of games, as SVG')
    .argument('<input...>', 'files of games or positions, - for standard input, or the text itself')
    .option('--at <n>', 'the position after this many moves (default: all)', integer(0))
    .option('--numbered', 'show each move as a numbered disc, as books print a game')
    .option('--monochrome', 'use black and white alone, for print')
    .option('--show-turn', 'write whose move it is under each board')
    .option('--caption <text>', 'write this under a board; give it once for each', addCaption)
    .option('--columns <n>', 'boards in a row (default: 3)', integer(1))
    .option('--out <file>', 'write this file (default: standard output)');
  addFlags(command, 'force').action(run);
}

const addCaption = (text: string, earlier: string[] = []): string[] => [...earlier, text];

async function run(inputs: string[], flags: DiagramFlags, command: Command): Promise<void> {
  const out = await openOutput(command, 'out', SVG_PICTURE, inputs);
  const games: Game[] = [];
  for await (const record of readGames(inputs)) {
    if (games.length === MOST_BOARDS) {
      warn(`only the first ${MOST_BOARDS} positions are drawn`);
      break;
    }
    games.push(gameAt(record, flags.at, command));
  }
  // Without a position that could not be read, the captions would stand under the wrong boards.
  if (process.exitCode || games.length === 0) return;
  const captions = flags.caption?.length ?? 0;
  if (captions > games.length)
    warn(`the last ${pluralize(captions - games.length, 'caption')} had no board`);
  const svg = makeDiagram(games, flags);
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
