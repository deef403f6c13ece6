import { PassThrough } from 'node:stream';
import { vi } from 'vitest';
import { createPlayer } from '../../src/player/index.ts';
import { serve } from '../../src/protocols/session.ts';
import { scriptedEngine } from './scripted.ts';

/** Serves a protocol in this process. `send` gives it lines, and `end` resolves to all it wrote. */
export async function startSession(create, { engine = scriptedEngine(), book, limits = {} } = {}) {
  const lines = new PassThrough({ objectMode: true });
  const player = await createPlayer({ engine, book, ...limits });
  let output = '';
  const served = serve(create({ player, limits, write: (text) => (output += text) }), lines);
  return {
    output: () => output,
    send(...texts) {
      for (const text of texts) lines.write(text);
    },
    /** Sends lines as a controller does, which then waits for a while, on a clock of the test's. */
    async sendAndWait(...texts) {
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
      this.send(...texts);
      await vi.advanceTimersByTimeAsync(0);
      await vi.advanceTimersByTimeAsync(1000);
      vi.useRealTimers();
    },
    async end() {
      lines.end();
      await served;
      return output;
    },
  };
}
