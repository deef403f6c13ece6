// WTHOR keeps its names in two files of their own. They are remembered, for the years to come.
import type { NamedInput } from 'flipline/formats';
import { changeItems, readItems } from '../../storage/items.ts';

export type NameTables = Map<'players' | 'tournaments', Uint8Array>;

const KIND = 'wthor-names';

export async function rememberedTables(): Promise<NamedInput[]> {
  const keys = ['players', 'tournaments'].map((id) => ({ kind: KIND, id }));
  const items = await readItems(keys).catch(() => []);
  return items.flatMap((item) => (item?.value instanceof Uint8Array ? { data: item.value } : []));
}

/** Tells whether storage took them. */
export function rememberTables(tables: NameTables): Promise<boolean> {
  // A table may be a view of a whole archive, all of which would be stored.
  const items = [...tables].map(([id, bytes]) => ({
    kind: KIND,
    id,
    changed: Date.now(),
    value: bytes.slice(),
  }));
  return changeItems(items, (item, stored) =>
    stored && indexedDB.cmp(stored.value, item.value) === 0 ? undefined : item,
  ).then(
    () => true,
    () => false,
  );
}
