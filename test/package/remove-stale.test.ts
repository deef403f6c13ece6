import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { removeStale } from '../../scripts/remove-stale.js';
import { tempFolder } from '../support/cli.ts';

test('a build keeps no output of a source that is gone, and leaves the kernels and bundles', () => {
  const root = tempFolder();
  const kept = ['.tsbuildinfo', 'cli/a.node.d.ts', 'cli/a.node.js', 'kernel/k.wasm', 'node/b.js'];
  const stale = ['cli/gone.js', 'cli/gone.d.ts', 'cli/moved/index.js', 'cli/web/old.js'];
  for (const path of ['src/cli/a.node.ts', ...[...kept, ...stale].map((name) => `dist/${name}`)]) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), '');
  }
  removeStale(join(root, 'src'), join(root, 'dist'));
  const left = readdirSync(join(root, 'dist'), { recursive: true });
  expect(left.map((path) => path.replaceAll('\\', '/')).sort()).toEqual(
    [...kept, 'cli', 'kernel', 'node'].sort(),
  );
});
