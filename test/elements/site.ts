import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { staticHost } from '../support/browser.ts';
import { ROOT, tempFolder } from '../support/cli.ts';

export const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const [POLICY] = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8').match(/^script-src .*/m);

/**
 * A page on one origin and the package on another. The page allows nothing but what the manual's
 * policy does, and keeps its elements' events in `window.events`. `window.load` imports a file of
 * the bundle.
 */
export async function site(body, headers = {}) {
  const cdn = await staticHost(ROOT, { 'Access-Control-Allow-Origin': '*' });
  const script = `${cdn.url}dist/browser/flipline.js`;
  const policy = POLICY.replaceAll('https://cdn.example', new URL(cdn.url).origin);
  const folder = tempFolder();
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>A club</title>
    <script nonce="test">
      window.events = [];
      window.load = (file) => import(new URL(file, '${script}'));
      for (const type of ['move', 'end', 'solved']) {
        addEventListener(type, ({ target, detail }) => events.push({ type, id: target.id, ...detail }));
      }
    </script>
    <script type="module" src="${script}"></script>
    <main><h1>A club</h1>${body}</main>`,
  );
  const { url } = await staticHost(folder, {
    'Content-Security-Policy': `default-src 'none'; ${policy.replace('script-src', "$& 'nonce-test'")}`,
    ...headers,
  });
  return { url, cdn };
}
