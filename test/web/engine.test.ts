import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../bench/support/chromium.ts';
import { buildEnginePage, serveIsolated } from '../../bench/support/engine-page.ts';
import { hasChromium } from '../support/browser.ts';
import { exactScores } from './exact.ts';
import { after } from './samples.ts';

const BUILDS = [
  { shared: true, threads: 2 },
  { shared: false, threads: 1 },
];
const SHALLOW = after(52);
const DEEP = after(42).position;
const ENDLESS = after(10).position;

describe.skipIf(!hasChromium())('createEngine in a browser', () => {
  let folder;
  let host;
  let browser;
  let page;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'flipline-'));
    host = await serveIsolated(await buildEnginePage(folder));
    browser = await launchChromium();
    page = await browser.newPage();
    await page.goto(host.url);
  });
  afterAll(async () => {
    await browser?.close();
    host?.server.close();
    rmSync(folder, { recursive: true });
  });

  describe.each(BUILDS)('with shared memory: $shared', (options) => {
    test('answers calls made at once as a plain search does, and refuses them once closed', async () => {
      const result = await page.evaluate(
        async ([options, position]) => {
          const engine = await window.createEngine(options);
          const [solution, analysis, leaves] = await Promise.all([
            engine.solve(position),
            engine.analyze(position),
            engine.perft(8),
          ]);
          await engine.close();
          const refusal = await engine.solve(position).catch(({ code }) => code);
          return {
            shared: engine.shared,
            threads: engine.threads,
            solution,
            analysis,
            leaves,
            refusal,
          };
        },
        [options, SHALLOW.position],
      );

      const scores = exactScores(SHALLOW);
      expect(result).toMatchObject({ ...options, leaves: 390_216, refusal: 'closed' });
      expect(result.solution.score).toBe(Math.max(...scores.values()));
      expect(new Map(result.analysis.moves.map(({ move, score }) => [move, score]))).toEqual(
        scores,
      );
    });

    test('reports progress, stops an endless search, and gives the same answer after it', async () => {
      const { before, reasons, again } = await page.evaluate(
        async ([options, deep, endless]) => {
          const engine = await window.createEngine(options);
          const before = (await engine.solve(deep)).score;
          const controller = new AbortController();
          const { signal } = controller;
          const running = engine.solve(endless, {
            signal,
            onProgress: () => controller.abort('enough'),
          });
          const queued = engine.solve(endless, { signal });
          const reasons = (await Promise.allSettled([running, queued])).map(({ reason }) => reason);
          const again = (await engine.solve(deep)).score;
          await engine.close();
          return { before, reasons, again };
        },
        [options, DEEP, ENDLESS],
      );

      expect(reasons).toEqual(['enough', 'enough']);
      expect(again).toBe(before);
    });
  });
});
