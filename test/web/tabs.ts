// The app's store without a browser. Each tab has its own copy of the modules, as in a page.
import { IDBFactory } from 'fake-indexeddb';
import * as v from 'valibot';
import { vi } from 'vitest';
import './group-by.ts';

// A mocked module is loaded once, so a new tab loads only the app's own.
vi.mock('flipline', () => import('../../src/index.ts'));
vi.mock('flipline/analysis', () => import('../../src/analysis/index.ts'));
vi.mock('flipline/formats', () => import('../../src/formats/index.ts'));
vi.mock('flipline/player', () => import('../../src/player/index.ts'));
vi.mock('flipline/words', () => import('../../src/words/index.ts'));
vi.mock('flipline/book', () => ({}));

const channels = new Set();
const waiting = [];

/** Holds its messages until `settle`, so that a tab can act before it has heard. */
class HeldChannel extends EventTarget {
  constructor(name) {
    super();
    this.name = name;
    channels.add(this);
  }

  postMessage(data) {
    for (const other of channels) {
      if (other !== this && other.name === this.name) waiting.push([other, data]);
    }
  }
}

const localStorage = Object.create({
  getItem: (key) => localStorage[key] ?? null,
  setItem: (key, value) => Reflect.set(localStorage, key, value),
  removeItem: (key) => Reflect.deleteProperty(localStorage, key),
});

const GLOBALS = {
  BroadcastChannel: HeldChannel,
  StorageEvent: Event,
  dispatchEvent() {},
  localStorage,
  navigator: {},
  window: { localStorage },
};
for (const [name, value] of Object.entries(GLOBALS)) vi.stubGlobal(name, value);

export async function openTab() {
  const before = new Set(channels);
  vi.resetModules();
  const { store } = await import('../../web/src/game-store/worker/store.ts');
  await store.tidy();
  // The page is another thread, with modules and channels of its own.
  vi.resetModules();
  const { Collection } = await import('../../web/src/storage/collection.ts');
  const { changeItems } = await import('../../web/src/storage/items.ts');
  const backup = await import('../../web/src/game-store/page/backup-file.ts');
  const own = [...channels].filter((channel) => !before.has(channel));
  return {
    ...backup,
    store,
    reviews: new Collection('reviews', v.string()),
    studies: new Collection('studies', v.array(v.string())),
    undos: [],
    idle: () => changeItems([{ kind: '', id: '' }], () => undefined),
    close: () => own.map((channel) => channels.delete(channel)),
  };
}

/** Delivers every message, and waits for the reads that they start. */
export async function settle(tabs) {
  for (const [channel, data] of waiting.splice(0)) {
    if (channels.has(channel)) channel.dispatchEvent(new MessageEvent('message', { data }));
  }
  // A write that is asked for later waits for every read before it.
  await Promise.all(tabs.map((tab) => tab.idle()));
}

/** Clears the site's data, and reloads its tabs. */
export async function wipeSite(tabs) {
  vi.stubGlobal('indexedDB', new IDBFactory());
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
  for (const [index, tab] of tabs.entries()) {
    tab.close();
    tabs[index] = await openTab();
  }
}
