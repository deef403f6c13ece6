import type { Command } from 'commander';
import { solveJob } from '../../engine/job.node.ts';
import type { Progress, Solution } from '../../engine/types.ts';
import { type Entry, FormatError, withPlace } from '../../formats/errors.ts';
import { type GameRecord, toGame } from '../../formats/record/record.ts';
import { makeScore } from '../../rules/index.ts';
import { emptiesOf } from '../../rules/position-text.ts';
import { stopSignal } from '../exit.ts';
import { addFlags, ENGINE_FLAGS, type Flags } from '../flags/flags.ts';
import { openRunner } from '../open/runner.ts';
import { print, reportError, warn } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';
import { describeProgress, describeSolution, SolutionTable } from '../reports/solve.ts';
import { lookAhead, printAnswer, readRequests, refuse } from '../tasks/requests.ts';

/** With more empty squares than this, a solve takes from many minutes to years. */
const MOST_EMPTIES_IN_REACH = { kernel: 32, largeBoard: 20 };
const FIRST_REPORT_SECONDS = 2;
const NEXT_REPORT_MS = 5000;
/** Up to this many empty squares, it is faster to give each thread a position than to share one. */
const MOST_EMPTIES_ON_ONE_THREAD = 18;

export function define(command: Command): void {
  addFlags(command, ...ENGINE_FLAGS, 'redis', 'json')
    .description('find the result of each position under perfect play')
    .argument('<input...>', 'a position, a game, a file of them, or - for standard input')
    .action(run);
}

async function run(inputs: string[], flags: Flags): Promise<void> {
  const { entries, hasMany, isOpen } = await lookAhead(readRequests(inputs), 2);
  const table = new SolutionTable();
  const split = hasMany || isOpen;
  const runner = await openRunner(solveJob, flags, { split, isLarge });
  const status = startStatus();
  try {
    const options = { signal: stopSignal(), onProgress: status.searching };
    for await (const { item, output, error } of runner.run(entries, toInput, options)) {
      if (error) {
        await refuse(item, error, flags.json);
        continue;
      }
      if (flags.json) await printAnswer(item.place, output);
      else await print(split ? table.add(output) : describeSolution(output));
      checkAgainstFile(item as GameRecord, output);
      status.solved();
    }
    if (!table.isEmpty) await print(table.total());
  } finally {
    status.stop();
    await runner.close();
  }
}

function toInput(entry: Entry): { position: string } {
  if (entry instanceof FormatError) throw entry;
  const { position, empties } = toGame(entry);
  if (isTooDeep(entry)) {
    const note = `with ${empties} empty squares a solve may take hours or never end`;
    warn(withPlace(entry.place, `${note}; Ctrl-C stops it, and \`analyze\` gives an estimate`));
  }
  return { position };
}

function isLarge({ position }: { position: string }): boolean {
  return emptiesOf(position) > MOST_EMPTIES_ON_ONE_THREAD;
}

function isTooDeep({ size, finished, discs }: GameRecord): boolean {
  const most = MOST_EMPTIES_IN_REACH[size > 8 ? 'largeBoard' : 'kernel'];
  return !finished && size ** 2 - discs.black - discs.white > most;
}

/** Reports where a problem file's own scores contradict the solution. */
function checkAgainstFile({ expected, place }: GameRecord, { move, score }: Solution): void {
  if (!expected) return;
  const listed = expected.moves.find((scored) => scored.move === move);
  const [subject, claim] =
    expected.score === score && listed ? [move, listed.score] : ['the position', expected.score];
  if (claim === score) return;
  const scores = `${makeScore(score)}, but the file says ${makeScore(claim)}`;
  reportError(withPlace(place, `mismatch: ${subject} scores ${scores}`));
}

/** A live line on a terminal. Elsewhere, a long solve writes a line every few seconds. */
function startStatus(): {
  searching(progress: Progress): void;
  solved(): void;
  stop(): void;
} {
  const line = startProgress('Solving');
  let done = 0;
  let quietUntil = 0;
  return {
    searching(progress): void {
      line.update(0, (done > 0 ? `${done} done; ` : '') + describeProgress(progress));
      if (process.stderr.isTTY || progress.seconds < FIRST_REPORT_SECONDS) return;
      if (performance.now() < quietUntil) return;
      quietUntil = performance.now() + NEXT_REPORT_MS;
      warn(describeProgress(progress));
    },
    solved: () => line.update(0, `${++done} done`),
    stop: line.stop,
  };
}
