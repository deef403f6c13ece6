import { createRequire } from 'node:module';
import type * as CliProgress from 'cli-progress';

/** One line on standard error that shows how far the work is. Off a terminal it shows nothing. */
export interface Progress {
  /** Sets how many are done, and the text after the bar. */
  update(done: number, text?: string): void;
  stop(): void;
}

const SAVE_CURSOR = '\x1b7';

let shown: CliProgress.SingleBar | undefined;

/** Shows a bar with the time left if `total` is known, or else just the label and the text. */
export function startProgress(label: string, total?: number): Progress {
  if (!process.stderr.isTTY) return { update: () => {}, stop: () => {} };

  // Loaded only on a terminal, so that scripts do not wait for it.
  const { SingleBar, Presets }: typeof CliProgress = createRequire(import.meta.url)('cli-progress');
  const bar = new SingleBar(
    {
      format: total
        ? '{label} {bar} {value}/{total}, {eta_formatted} left  {text}'
        : '{label} {duration_formatted}  {text}',
      barsize: 20,
      etaBuffer: 100,
      clearOnComplete: true,
      forceRedraw: true,
      linewrap: true,
      formatTime: (seconds) => (Number.isFinite(seconds) ? formatDuration(seconds) : '?'),
    },
    Presets.shades_classic,
  );
  if (shown) stopBar(shown);
  shown = bar;
  bar.start(total ?? 1, 0, { label, text: '' });
  return {
    update: (done, text = '') => bar.update(done, { text }),
    stop: () => {
      if (shown === bar) stopBar(bar);
    },
  };
}

function stopBar(bar: CliProgress.SingleBar): void {
  // A bar ends by going back to the saved cursor, which is above whatever was printed since it began.
  process.stderr.write(SAVE_CURSOR);
  bar.stop();
  shown = undefined;
}

/** Frees the line for other output. The progress comes back below it. */
export function clearProgress(): void {
  if (!shown) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
}

function formatDuration(seconds: number): string {
  const clock = new Date(seconds * 1000).toISOString().slice(14, 19);
  return seconds < 3600 ? clock : `${Math.floor(seconds / 3600)}:${clock}`;
}
