import { writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
// biome-ignore lint/style/noRestrictedImports: the build shares its headers with `flipline serve`
import { CONTENT_POLICY, PAGE_HEADERS } from '../src/cli/site/page-headers.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** A static host sends no policy header, so the page carries the policy too. */
const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY } },
  ],
};

/** The tarball leaves out the app's copies of the package's assets, and holds this list instead. */
const listPackageAssets: Plugin = {
  name: 'list-package-assets',
  writeBundle(_options, bundle): void {
    const copies = Object.values(bundle).flatMap((file) => {
      if (file.type !== 'asset' || !/\.(bin|json|wasm)$/.test(file.fileName)) return [];
      const source = resolve(fromRoot('web'), file.originalFileNames[0]);
      return [[file.fileName, relative(fromRoot(''), source).replaceAll('\\', '/')]];
    });
    writeFileSync(fromRoot('dist/web-assets.json'), JSON.stringify(Object.fromEntries(copies)));
  },
};

const installable = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'service-worker',
  filename: 'sw.ts',
  injectRegister: false,
  injectManifest: {
    rollupFormat: 'iife',
    globPatterns: ['**/*'],
    // embed/ serves other sites, which the worker's headers would shut out.
    globIgnores: ['manifest.webmanifest', 'embed/**'],
    // Workbox's default of 2 MiB would leave the weights out.
    maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
  },
  // The worker has a build of its own, whose chatter would end up in the output of `npm pack`.
  integration: {
    configureCustomSWViteBuild: (build) => void Object.assign(build, { logLevel: 'error' }),
  },
  includeManifestIcons: false,
  manifest: {
    name: 'flipline',
    short_name: 'flipline',
    description: 'Play, analyse, review and practise Reversi.',
    theme_color: '#1f6f4a',
    background_color: '#f3f1ea',
    share_target: {
      action: 'share',
      method: 'POST',
      enctype: 'multipart/form-data',
      // A phone calls a file of games by any of these types.
      params: {
        text: 'text',
        url: 'url',
        files: [{ name: 'files', accept: ['image/*', 'text/*', 'application/*'] }],
      },
    },
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

export default defineConfig({
  // Relative addresses let one folder work under any sub-path.
  base: './',
  plugins: [contentPolicy, listPackageAssets, installable],
  define: { PAGE_HEADERS: JSON.stringify(PAGE_HEADERS) },
  resolve: {
    alias: [
      { find: /^flipline$/, replacement: fromRoot('dist/index.js') },
      { find: /^flipline\/(\w+)$/, replacement: fromRoot('dist/$1/index.js') },
    ],
  },
  worker: { format: 'es' },
  server: { headers: { ...PAGE_HEADERS, 'Content-Security-Policy': '' } },
  build: {
    outDir: fromRoot('dist/web'),
    emptyOutDir: true,
    // The policy forbids data: addresses, and every kernel and weights file needs its own fingerprint.
    assetsInlineLimit: 0,
    // One style sheet, whose order does not depend on which screen came first.
    cssCodeSplit: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
    modulePreload: { polyfill: false },
  },
});
