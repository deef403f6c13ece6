import { cpSync } from 'node:fs';
import { build } from 'esbuild';

await build({
  entryPoints: ['main.js'],
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  splitting: true,
});

for (const path of ['assets', 'dist/kernel', 'dist/browser/worker.js']) {
  cpSync(`node_modules/flipline/${path}`, `dist/flipline/${path}`, { recursive: true });
}
