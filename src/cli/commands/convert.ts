import { type Command, Option } from 'commander';
import { FormatError } from '../../formats/errors.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import {
  type FormatLoss,
  lossesInFormat,
  OUTPUT_FORMATS,
  type OutputFormat,
  WRITERS,
} from '../../formats/write.ts';
import { makeCount } from '../../words/count.ts';
import { addFlags, type Flags } from '../flags/flags.ts';
import { addFilterFlags, type FilterFlags, keepWanted } from '../flags/game-filters.ts';
import { chosenFormat } from '../flags/output-format.ts';
import { readGames } from '../input/input.ts';
import { print, reportError, warn } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';

/** Games go out in batches, because a write for each would take longer than reading them. */
const BATCH = 256;
const MOST_LOSSES_NAMED = 12;
/** The other codes are their own names. */
const LOSS_NAMES: Partial<Record<FormatLoss['code'], string>> = {
  xot: 'XOT marks',
  results: 'recorded results',
  'move-times': 'move times and evaluations',
};

export function define(command: Command): void {
  const to = new Option('--to <format>', 'the format to write').choices(OUTPUT_FORMATS);
  addFilterFlags(addFlags(command, 'json'))
    .description('write games in another format')
    .argument('<input...>', 'files or folders of games, - for standard input, or the text itself')
    .addOption(to)
    .action(async (inputs: string[], flags: Flags & FilterFlags & { to?: OutputFormat }) => {
      const format = chosenFormat(flags, command);
      if (!format) command.error(`error: give --to and one of ${OUTPUT_FORMATS.join(', ')}`);
      await convert(keepWanted(readGames(inputs), flags), format);
    });
}

async function convert(records: AsyncIterable<GameRecord>, format: OutputFormat): Promise<void> {
  const { heading } = WRITERS[format];
  const progress = startProgress('Converting');
  const lost = new Set<string>();
  const batch: string[] = [];
  let games = 0;
  try {
    for await (const record of records) {
      const text = makeOrReport(record, format);
      if (text === undefined) continue;
      if (games++ === 0 && heading) batch.push(heading);
      for (const loss of lossesInFormat(record, format)) lost.add(nameOf(loss));
      if (batch.push(text) < BATCH) continue;
      await print(batch.splice(0).join('\n'));
      progress.update(0, `${makeCount(games)} games`);
    }
    if (batch.length > 0) await print(batch.join('\n'));
  } finally {
    progress.stop();
  }
  if (lost.size === 0) return;
  const more = lost.size > MOST_LOSSES_NAMED ? ` and ${lost.size - MOST_LOSSES_NAMED} more` : '';
  warn(
    `left out of the ${format} output: ${[...lost].slice(0, MOST_LOSSES_NAMED).join(', ')}${more}`,
  );
}

function nameOf(loss: FormatLoss): string {
  if (loss.code === 'tag') return `${loss.name} tags`;
  return LOSS_NAMES[loss.code] ?? loss.code.replace('-', ' ');
}

/** A game that the format cannot hold is reported, so that the others are still written. */
function makeOrReport(record: GameRecord, format: OutputFormat): string | undefined {
  try {
    return WRITERS[format].make(record);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    reportError(error);
    return undefined;
  }
}
