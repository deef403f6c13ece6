import type { Command } from 'commander';
import type { OutputFormat } from '../../formats/write.ts';

/** The format that `--to` or `--json` asks for, if either does. */
export function chosenFormat(
  { to, json }: { to?: OutputFormat; json?: boolean },
  command: Command,
): OutputFormat | undefined {
  if (json && to && to !== 'json') command.error(`error: --json contradicts --to ${to}`);
  return json ? 'json' : to;
}
