import { createHash } from 'node:crypto';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { shapeOfWeights } from '../../engine/weights/file.ts';
import { chooseRun } from '../../training/choose-run.node.ts';
import { Folder } from '../../training/folder.node.ts';
import { MAX_TRAINING_DEPTH, MAX_TRAINING_EMPTIES, selfPlayJob } from '../../training/job.node.ts';
import { MAX_GAMES, type Settings, split, TRAINED_SIZES } from '../../training/schedule.ts';
import { type Report, type TrainOptions, train } from '../../training/train.node.ts';
import { outliveReader, stopSignal } from '../exit.ts';
import { addFlags, type Flags, threadCount } from '../flags/flags.ts';
import { integer } from '../flags/numbers.ts';
import { runEach } from '../open/runner.ts';
import { print, printable, printJson, warn } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';
import { calibrationOption, readOrigin, takeReadings } from '../tasks/training.ts';

interface TrainFlags extends Flags {
  games?: number;
  exactEmpties?: number;
  extend?: boolean;
}

const DEFAULTS: Settings = { size: 8, seed: 1, games: 200_000, depth: 3, exactEmpties: 10 };
const SETTINGS = [...Object.keys(DEFAULTS), 'calibrationGames'];
const GAMES_PER_JOB = 100;

export function define(command: Command): void {
  const setting = (flag: string, text: string, name: keyof Settings): Option =>
    new Option(flag, `${text} (default: ${DEFAULTS[name]})`);
  command
    .description('learn evaluation weights by self-play; run it again to resume')
    .argument('<folder>', 'where the checkpoints and weights.bin go')
    .addOption(
      setting('--games <n>', 'games to play in all', 'games').argParser(integer(0, MAX_GAMES)),
    )
    .addOption(
      setting('--depth <plies>', 'search depth in the games', 'depth').argParser(
        integer(1, MAX_TRAINING_DEPTH),
      ),
    )
    .addOption(
      setting('--exact-empties <n>', 'solve the games from here', 'exactEmpties').argParser(
        integer(0, MAX_TRAINING_EMPTIES),
      ),
    )
    .addOption(setting('--size <n>', 'the board: 6 or 8', 'size').argParser(trainedSize))
    .addOption(calibrationOption())
    .option('--weights <file>', 'start from these weights (default: from nothing)')
    .option('--extend', "train the folder's run further, with these settings")
    .action(run);
  addFlags(command, 'threads', 'seed', 'redis', 'json');
}

function trainedSize(text: string): number {
  if (TRAINED_SIZES.includes(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give 6 or 8: no other board has weights.');
}

function describe({ games, samples, heldOutError }: Report, total: number): string {
  const error = `held-out error ${heldOutError.toFixed(2)} discs`;
  return `${games} of ${total} games, ${samples} positions in hand, ${error}`;
}

async function trainRun(
  { folder, run, origin }: Pick<TrainOptions, 'folder' | 'run' | 'origin'>,
  flags: TrainFlags,
): Promise<void> {
  const total = run.settings.games;
  const progress = startProgress('training', total);
  let played = run.played;
  const reports = train({
    folder,
    run,
    origin,
    threads: threadCount(flags),
    signal: stopSignal(),
    async *play(weights, batch) {
      const batches = split(batch, GAMES_PER_JOB);
      const options = { files: { weights }, split: true };
      for await (const { input, output } of runEach(selfPlayJob, batches, flags, options)) {
        played += input.games;
        progress.update(played, 'playing');
        yield Buffer.from(output, 'base64');
      }
      progress.update(played, 'fitting');
    },
    measure(weights, batches) {
      progress.update(played, 'calibrating');
      return takeReadings(flags, weights, batches);
    },
  });
  try {
    for await (const report of reports) {
      await (flags.json ? printJson(report) : print(describe(report, total)));
    }
  } finally {
    progress.stop();
  }
}

async function describeStop(folder: Folder): Promise<string> {
  const saved = (await folder.readRun())?.played;
  return saved
    ? `stopped with the weights of game ${saved}; run the command again to go on`
    : 'stopped before the first checkpoint, so there are no weights yet';
}

async function run(path: string, flags: TrainFlags): Promise<void> {
  outliveReader();
  const origin = await readOrigin(flags.weights);
  const folder = new Folder(path);
  const unlock = await folder.lock();
  try {
    const given = Object.fromEntries(
      Object.entries(flags).filter(([name]) => SETTINGS.includes(name)),
    );
    const shape = origin && shapeOfWeights(origin.bytes, origin.name);
    if (origin) {
      given.origin = createHash('sha256').update(origin.bytes).digest('hex');
      given.size ??= shape?.size;
    }
    const request = { given, defaults: DEFAULTS, extend: flags.extend === true, shape };
    const chosen = chooseRun(folder, await folder.readRun(), request);
    if (chosen.played > 0) warn(`${path}: going on from game ${chosen.played}`);
    await trainRun({ folder, run: chosen, origin }, flags);
  } catch (error) {
    if (stopSignal().aborted) warn(`${path}: ${await describeStop(folder)}`);
    throw error;
  } finally {
    await unlock();
  }
  if (!flags.json) await print(`The weights are in ${printable(folder.weightsPath)}`);
}
