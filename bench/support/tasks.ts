import type { Browser } from 'playwright-core';

/** One of Chromium's trace events. Durations are in microseconds. */
interface TraceEvent {
  pid: number;
  tid: number;
  /** By the clock, which on a busy machine includes waiting for a core. */
  dur?: number;
  /** In the thread's own CPU time. */
  tdur?: number;
  args?: { name?: string };
}

/** Reports the longest task on the page's thread while some work goes on. */
export async function watchTasks(
  browser: Browser,
  name: string,
  work: () => Promise<void>,
): Promise<void> {
  await browser.startTracing(undefined, { categories: ['toplevel'] });
  const start = performance.now();
  await work();
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;

  const threads = events.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = events.filter(
    (event) => event.dur && threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  if (tasks.length === 0) throw new Error("the trace holds no task of the page's thread");
  const longest = (kind: 'dur' | 'tdur'): string =>
    (tasks.reduce((most, task) => Math.max(most, task[kind] ?? 0), 0) / 1000).toFixed(0);
  console.log(
    `${name} (${seconds} s): longest task ${longest('dur')} ms, ${longest('tdur')} ms of CPU`,
  );
}
