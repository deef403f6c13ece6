import { type Command, InvalidArgumentError } from 'commander';
import { fitToRuns } from '../../training/fit.node.ts';
import { Folder } from '../../training/folder.node.ts';
import { ROUNDS } from '../../training/schedule.ts';
import { stopSignal } from '../exit.ts';
import { addFlags, type Flags, threadCount } from '../flags/flags.ts';
import { integer } from '../flags/numbers.ts';
import { print, printable, printJson } from '../output/output.ts';
import { type FileKind, type OutputFile, openOutput } from '../output/output-file.ts';
import { startProgress } from '../output/progress.ts';
import { calibrationOption, readOrigin, takeReadings } from '../tasks/training.ts';

interface FitFlags extends Flags {
  rounds: number;
  rate?: number;
  calibrationGames?: number;
}

const WEIGHTS: FileKind = { noun: 'a weights file', start: /^FLPW/ };
const MOST_ROUNDS = 100;
const HIGHEST_RATE = 0.2;

export function define(command: Command): void {
  command
    .description('fit new weights to the games that training runs have played')
    .argument('<folders...>', 'runs of `train`, finished or not')
    .requiredOption('--out <file>', 'where the weights go')
    .option('--rounds <n>', 'times through the games', integer(1, MOST_ROUNDS), ROUNDS)
    .option('--rate <rate>', 'the first learning rate (default: by the start and the games)', rate)
    .addOption(calibrationOption())
    .option('--weights <file>', 'start from these weights (default: from nothing)')
    .action(run);
  addFlags(command, 'threads', 'redis', 'force', 'json');
}

function rate(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= HIGHEST_RATE) return value;
  throw new InvalidArgumentError(`Give a number above zero, and at most ${HIGHEST_RATE}.`);
}

async function run(paths: string[], flags: FitFlags, command: Command): Promise<void> {
  const folders = paths.map((path) => new Folder(path));
  const inputs = folders.flatMap(({ path, weightsPath }) => [path, weightsPath]);
  const out = (await openOutput(command, 'out', WEIGHTS, inputs)) as OutputFile;
  const origin = await readOrigin(flags.weights);
  const progress = startProgress('fitting', 100);
  const { weights, ...report } = await fitToRuns({
    folders,
    origin,
    rounds: flags.rounds,
    rate: flags.rate,
    calibrationGames: flags.calibrationGames,
    threads: threadCount(flags),
    signal: stopSignal(),
    onProgress: (share) => progress.update(Math.floor(100 * share)),
    measure(weights, batches) {
      progress.update(100, 'calibrating');
      return takeReadings(flags, weights, batches);
    },
  }).finally(() => progress.stop());
  await out.write(weights);
  if (flags.json) return printJson(report);
  const error = `held-out error ${report.heldOutError.toFixed(2)} discs`;
  await print(`${report.games} games, ${report.samples} positions, ${error}`);
  await print(`The weights are in ${printable(out.path)}`);
}
