import { type Command, Option } from 'commander';
import { scanPicture } from '../../picture/index.node.ts';
import { BLACK, parsePosition, sideName, WHITE } from '../../rules/index.ts';
import { addFlags, type Flags } from '../flags/flags.ts';
import { readWhole } from '../input/named-inputs.ts';
import { drawBoard } from '../output/draw-board.ts';
import { isUsersError, print, printable, printJson, reportError } from '../output/output.ts';

const TURNS = { black: BLACK, white: WHITE } as const;

interface ScanFlags extends Flags {
  turn?: keyof typeof TURNS;
}

export function define(command: Command): void {
  const turn = new Option('--turn <side>', 'the side to move (default: a guess)');
  command
    .description('read the position in a screenshot, a photo or a printed diagram')
    .argument('<picture...>', 'PNG or JPEG files, or - for standard input')
    .addOption(turn.choices(Object.keys(TURNS)));
  addFlags(command, 'json').action(run);
}

async function run(files: string[], flags: ScanFlags): Promise<void> {
  for (const file of files) {
    try {
      const turn = flags.turn && TURNS[flags.turn];
      const { position, doubtful } = await scanPicture(await readWhole(file), { turn });
      if (flags.json) await printJson({ file, position, doubtful });
      else await print(describe(file, position, doubtful, turn === undefined));
    } catch (error) {
      if (!isUsersError(error)) throw error;
      reportError(error, file);
    }
  }
}

function describe(file: string, position: string, doubtful: string[], guessed: boolean): string {
  const { board, turn } = parsePosition(position);
  const side = `${sideName(turn)} to move${guessed ? ', at a guess; --turn sets it' : ''}.`;
  const doubts = doubtful.length > 0 ? ` Check these squares: ${doubtful.join(' ')}.` : '';
  return `${printable(file)}\n${drawBoard(board)}\n${side}${doubts}\n${position}\n`;
}
