import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,js}'],
    // Many tests start engines, browsers or servers, and must also pass on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
