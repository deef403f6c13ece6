// Random work in two tabs, on the real store and a database in memory, against a plain model.
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { makeGames, toRecord } from '../../src/formats/index.ts';
import { Game } from '../../src/index.ts';
import { openTab, settle, wipeSite } from './tabs.ts';

const LINES = ['f5d6c3', 'f5d6c5', 'f5f6e6', 'f5f4e3', 'f5d6c4'];
/** Two files' ways to tell each game, which give it different ids. */
const SPELLINGS = [
  { black: 'Lee Ann', white: 'Bo', date: '1977', event: 'Open' },
  { black: 'ann, LEE', white: 'Bo', date: '1977.10.29', event: 'Open - 1977' },
];

let clock = 1;
vi.spyOn(Date, 'now').mockImplementation(() => ++clock);

/** Games by their moves, and studies by their ids. */
const emptyModel = () => ({ games: new Map(), studies: new Map() });

function mergeGame(model, moves, copy) {
  const game = model.games.get(moves) ?? copy;
  const { event, edited } = copy.edited > game.edited ? copy : game;
  model.games.set(moves, { ...game, event, edited, reviewed: game.reviewed || copy.reviewed });
}

async function idOf(tab, moves) {
  return (await tab.store.games({})).find(({ record }) => record.moves === moves)?.id;
}

const ACTIONS = {
  async import({ model, tab, lines, spelling, flag: isPaste }) {
    const details = SPELLINGS[spelling];
    const text = makeGames(
      lines.map((moves) => toRecord(Game.fromTranscript(moves), details)),
      'json',
    );
    await tab.store.import(isPaste ? text : [new File([text], 'games.jsonl')], () => {});
    const own = isPaste || lines.length === 1;
    for (const moves of lines) {
      mergeGame(model, moves, { spelling, own, event: details.event, edited: 0, reviewed: false });
    }
  },

  async edit({ model, tab, lines: [moves] }) {
    const before = model.games.get(moves);
    if (!before) return;
    const event = `Edited at ${clock}`;
    const { undo } = await tab.store.edit(await idOf(tab, moves), { event });
    model.games.set(moves, { ...before, event, edited: Date.now() });
    tab.undos.push(async () => {
      await tab.store.undo(undo);
      const now = model.games.get(moves);
      if (now?.spelling !== before.spelling) return;
      const restored = now.event === event ? before.event : now.event;
      model.games.set(moves, { ...now, event: restored, edited: Date.now() });
    });
  },

  async review({ model, tab, lines: [moves] }) {
    if (!model.games.has(moves)) return;
    await tab.reviews.set(await idOf(tab, moves), moves);
    model.games.set(moves, { ...model.games.get(moves), reviewed: true });
  },

  async delete({ model, tab, lines }) {
    const removed = [...model.games].filter(([moves]) => lines.includes(moves));
    const ids = await Promise.all(removed.map(([moves]) => idOf(tab, moves)));
    const { undo } = await tab.store.remove({ ids });
    for (const [moves] of removed) model.games.delete(moves);
    tab.undos.push(async () => {
      await tab.store.undo(undo);
      for (const [moves, game] of removed) mergeGame(model, moves, game);
    });
  },

  async undo({ tab, pick }) {
    await tab.undos.splice(pick % tab.undos.length, 1)[0]?.();
  },

  /** Both tabs comment on one study at once, before either has heard of the other. */
  async comment({ model, tabs, spelling }) {
    const id = `study ${spelling}`;
    const added = tabs.map((_, index) => `${clock} in tab ${index}`);
    await Promise.all(
      tabs.map((tab, index) => tab.studies.update(id, (old = []) => [...old, added[index]].sort())),
    );
    const comments = [...(model.studies.get(id)?.comments ?? []), ...added].sort();
    model.studies.set(id, { comments, changed: Date.now() });
  },

  async deleteStudy({ model, tab, spelling }) {
    await tab.studies.set(`study ${spelling}`, undefined);
    model.studies.delete(`study ${spelling}`);
  },

  async backUp({ model, tab, backups, flag: archives }) {
    const copy = structuredClone(model);
    for (const [moves, { own, edited, reviewed }] of copy.games) {
      if (!(archives || own || edited || reviewed)) copy.games.delete(moves);
    }
    backups.push({ copy, file: await tab.makeBackup(tab.store, archives, () => {}) });
  },

  async restore({ model, tab, backups, pick }) {
    if (backups.length === 0) return;
    const { copy, file } = backups[pick % backups.length];
    const restore = () => tab.restoreBackup(tab.store, file, () => {});
    expect(await restore()).toMatchObject({ saved: true, damaged: [] });
    expect(await restore()).toMatchObject({ games: 0, items: 0 });
    for (const [moves, game] of copy.games) mergeGame(model, moves, game);
    for (const [id, study] of copy.studies) {
      if (study.changed > (model.studies.get(id)?.changed ?? 0)) model.studies.set(id, study);
    }
  },

  async reload({ tabs, tab }) {
    tab.close();
    tabs[tabs.indexOf(tab)] = await openTab();
  },

  async clearSite({ model, tabs }) {
    await wipeSite(tabs);
    Object.assign(model, emptyModel());
  },
};

async function expectModel(tab, { games, studies }) {
  const own = new Set((await tab.store.games({ own: true })).map(({ id }) => id));
  const stored = await tab.store.games({});
  const reviews = await tab.reviews.load();
  const rows = stored.map(({ id, record: { moves, event } }) => [
    moves,
    { event, own: own.has(id), reviewed: reviews.get(id) === moves },
  ]);
  const wanted = [...games].map(([moves, { event, own, reviewed }]) => [
    moves,
    { event, own, reviewed },
  ]);
  expect(rows.sort()).toEqual(wanted.sort());
  expect(reviews.size).toBe([...games.values()].filter(({ reviewed }) => reviewed).length);
  expect(await tab.studies.load()).toEqual(
    new Map([...studies].map(([id, { comments }]) => [id, comments])),
  );
}

const OFTEN = ['import', 'edit', 'review', 'delete', 'undo', 'backUp', 'restore'];
const STEP = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), ...OFTEN, ...OFTEN),
  inTab: fc.nat(1),
  lines: fc.shuffledSubarray(LINES, { minLength: 1 }),
  spelling: fc.nat(1),
  flag: fc.boolean(),
  pick: fc.nat(20),
});

test('no work is lost, doubled or left behind', async () => {
  const tabs = [await openTab(), await openTab()];
  const property = fc.asyncProperty(
    fc.array(STEP, { maxLength: 60, size: 'max' }),
    async (steps) => {
      const [model, backups] = [emptyModel(), []];
      await wipeSite(tabs);
      for (const { action, inTab, ...choices } of steps) {
        await ACTIONS[action]({ model, tabs, backups, tab: tabs[inTab], ...choices });
        await settle(tabs);
        for (const tab of tabs) await expectModel(tab, model);
      }
    },
  );
  await fc.assert(property, { seed: 26, numRuns: Number(process.env.STORE_RUNS ?? 12) });
});
