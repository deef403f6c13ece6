// WebKitGTK, driven by plain WebDriver. It has no headless mode, so it gets a screen from Xvfb.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { vi } from 'vitest';
import { freePort } from '../redis.ts';

/** WebDriver's codes for the keys that have names. */
const KEYS = {
  Tab: '\uE004',
  Enter: '\uE007',
  Escape: '\uE00C',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

export async function launchWebKit() {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x960x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      // Without a graphics card, compositing takes more CPU than all else.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  const stop = () => [driver, screen].map((child) => child.kill());

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  let session;
  const post = (path, body = {}) => send('POST', `${session}/${path}`, body);
  try {
    await vi.waitFor(() => send('GET', '/status'), 60_000);
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
    session = `/session/${(await send('POST', '/session', { capabilities })).sessionId}`;
    await post('window/rect', { width: 1200, height: 900 });
  } catch (error) {
    stop();
    throw error;
  }

  const act = (type, ...actions) => post('actions', { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    clickAt: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    press: (key) =>
      act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }))),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    async hide() {
      // A tab behind another stays visible to its page here, and a minimised window does not.
      await post('window/minimize');
      return () => post('window/rect', { width: 1200, height: 900 });
    },
    close: () => send('DELETE', session).finally(stop),
  };
}
