// A stored item that cannot be read is named, and can be deleted.
import { computed, effect } from '@preact/signals';
import { t } from '../../i18n/index.ts';
import { warn, withdraw } from '../../state/notices.ts';
import { offerUndo } from '../../state/undo.ts';
import { collectionOf, nameOfItem, unreadableItems } from '../../storage/collection.ts';
import type { Item } from '../../storage/database.ts';
import type { Damaged } from '../model/backup-format.ts';
import { REMADE_KINDS } from '../model/kinds.ts';

export const damagedItems = computed(() =>
  [...unreadableItems.value.values()].filter(({ kind }) => !REMADE_KINDS.includes(kind)),
);

/** Such as `Study “Saturday”`. */
export function describeDamaged({ kind, name }: Damaged): string {
  const { kinds, otherKind, named } = t().damaged;
  const noun = Object.hasOwn(kinds, kind) ? kinds[kind as keyof typeof kinds] : otherKind;
  return name ? named(noun, name) : noun;
}

export function describeItem(item: Item): string {
  return describeDamaged({ kind: item.kind, name: nameOfItem(item) });
}

export function deleteDamaged(item: Item): void {
  const collection = collectionOf(item.kind);
  void collection.set(item.id, undefined);
  offerUndo(
    () => t().damaged.deleted(describeItem(item)),
    () => collection.merge([item]),
  );
}

export function warnOfDamagedItems(): void {
  const first = computed(() => damagedItems.value[0]);
  effect(() => {
    const item = first.value;
    if (!item) return withdraw('damaged');
    warn('damaged', () => ({
      text: t().damaged.unreadable(describeItem(item)),
      detail: t().damaged.repair,
      action: { label: t().damaged.delete, run: () => deleteDamaged(item) },
    }));
  });
}
