import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Ends the output with one plain line of counts, which any CI system can read. */
const counts = {
  onTestRunEnd(modules) {
    const count = (state) => modules.flatMap((file) => [...file.children.allTests(state)]).length;
    console.log(
      `${count('passed')} passed, ${count('failed')} failed, ${count('skipped')} skipped`,
    );
  },
};

export default defineConfig({
  // The app shares the package's words, which are not among its exports.
  resolve: {
    alias: { 'flipline/words': fileURLToPath(new URL('src/words/index.ts', import.meta.url)) },
  },
  test: {
    include: ['test/**/*.test.{ts,js}'],
    reporters: ['default', counts],
    // The default spares one core. On two, even two workers leave a quarter idle, waiting for pages.
    maxWorkers: Math.max(availableParallelism() - 1, 3),
    // Many tests start engines, browsers or servers, and must also pass on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
