import type { BackupFault } from '../../game-store/model/backup-format.ts';
import { notifySaved } from '../../game-store/page/backup.ts';
import { type Restored, restoreBackup } from '../../game-store/page/backup-file.ts';
import { ask } from '../../game-store/page/client.ts';
import { withProgress } from '../../game-store/page/progress.ts';
import { describeDamaged } from '../../game-store/page/unreadable.ts';
import { t } from '../../i18n/backup.ts';
import { warn, withdraw } from '../../state/notices.ts';
import { offerUndo } from '../../state/undo.ts';
import { collectionOf } from '../../storage/collection.ts';
import { askToPersist } from '../../storage/stored.ts';

const MOST_NAMED = 10;

export async function restore(file: File): Promise<void> {
  askToPersist();
  withdraw('unreadable');
  const restored = await withProgress(
    () => t().data.restoring,
    (show) => ask((store) => restoreBackup(store, file, (share) => show({ share }))),
  );
  if (restored && 'fault' in restored) refuse(file, restored);
  else if (restored) report(restored);
}

function refuse(file: File, why: BackupFault): void {
  warn('unreadable', () => {
    const { damaged, faults, refused } = t().data;
    const detail = why.fault === 'damaged' ? damaged(why.line) : faults[why.fault];
    return { text: refused(file.name), detail };
  });
}

function report({ games, items, replaced, damaged, saved }: Restored): void {
  const words = t().data;
  notifySaved(saved, { text: games + items > 0 ? words.restored(games, items) : words.known });
  if (damaged.length > 0) {
    warn('unreadable', () => ({
      text: t().data.leftOut(damaged.length),
      detail: damaged.slice(0, MOST_NAMED).map(describeDamaged).join('\n'),
    }));
  }
  if (replaced.length > 0) {
    // They come back as the latest, so that the same backup does not replace them again.
    const putBack = (): unknown =>
      replaced.map((item) => collectionOf(item.kind).merge([{ ...item, changed: Date.now() }]));
    offerUndo(() => t().data.replaced(replaced.length), putBack);
  }
}
