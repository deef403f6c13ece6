/** One line on standard error that shows how far the work is. Off a terminal it shows nothing. */
export interface Progress {
  /** Sets how many are done, and the text after the bar. */
  update(done: number, text?: string): void;
  stop(): void;
}

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
/** The time left is judged by the pace of so many of the last steps. */
const PACE_STEPS = 100;

let shown: Progress | undefined;

/** Shows a bar with the time left if `total` is known, or else just the label and the text. */
export function startProgress(label: string, total?: number): Progress {
  const { stderr } = process;
  if (!stderr.isTTY) return { update: () => {}, stop: () => {} };
  shown?.stop();

  const start = performance.now();
  const steps: Step[] = [];
  let text = '';
  let drawn = start;
  function draw(): void {
    drawn = performance.now();
    const state = total ? describeShare(steps, total) : formatDuration(drawn - start);
    // A line that wrapped could not be drawn over, and Ctrl-C adds two characters to it.
    stderr.write(`\r${`${label} ${state}  ${text}`.slice(0, (stderr.columns || 80) - 3)}`);
    stderr.clearLine(1);
  }
  const timer = setInterval(draw, REDRAW_MS).unref();
  const progress: Progress = {
    update(done, newText = ''): void {
      text = newText;
      if (done !== steps.at(-1)?.done) steps.push({ done, time: performance.now() });
      if (steps.length > PACE_STEPS) steps.shift();
      // A busy loop leaves the timer no turn.
      if (shown === progress && performance.now() - drawn > REDRAW_MS) draw();
    },
    stop(): void {
      if (shown !== progress) return;
      clearInterval(timer);
      clearProgress();
      shown = undefined;
    },
  };
  shown = progress;
  draw();
  return progress;
}

/** Frees the line for other output. The progress comes back below it. */
export function clearProgress(): void {
  if (!shown) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(0);
}

interface Step {
  readonly done: number;
  readonly time: number;
}

/** Such as `█████░░░░░░░░░░░░░░░ 25/100, 01:30 left`. */
function describeShare(steps: readonly Step[], total: number): string {
  const [first, last] = [steps.at(0), steps.at(-1)];
  const done = last?.done ?? 0;
  const bar = '█'.repeat(Math.round(BAR_WIDTH * Math.min(done / total, 1))).padEnd(BAR_WIDTH, '░');
  const pace = first && last && done > first.done && (last.time - first.time) / (done - first.done);
  const left = pace ? formatDuration(pace * Math.max(total - done, 0)) : '?';
  return `${bar} ${done}/${total}, ${left} left`;
}

function formatDuration(milliseconds: number): string {
  const hours = Math.floor(milliseconds / 3_600_000);
  const clock = new Date(milliseconds).toISOString().slice(14, 19);
  return hours === 0 ? clock : `${hours}:${clock}`;
}
