import { myNames } from '../../game/names.ts';
import { studies, titleOf } from '../../game/studies.ts';
import { pack } from '../../game-store/model/packed-record.ts';
import { saveBackup } from '../../game-store/page/backup.ts';
import { ask } from '../../game-store/page/client.ts';
import { computerWords } from '../../game-store/page/games.ts';
import type { Selection } from '../../game-store/worker/search.ts';
import { t } from '../../i18n/games.ts';
import { download } from '../../state/download.ts';
import { warn } from '../../state/notices.ts';

/** Writes some games to a file. With no selection it writes all, and the studies too. */
export async function exportGames(selection?: Selection): Promise<void> {
  const saved = selection ? [] : [...(await studies.load())];
  const request = {
    words: computerWords(),
    myNames: myNames.peek(),
    studies: saved.map(([id, { name, record }]) => ({ name: titleOf(id, name), ...pack(record) })),
  };
  const exported = await ask((store) => store.export(selection ?? {}, request));
  if (!exported) return;
  download('flipline-games.jsonl', exported.file);
  const { shortened } = exported;
  if (selection && shortened.length === 0) return;
  // "Export all" is easily taken for a backup.
  warn('backup', () => ({
    text: shortened.length > 0 ? t().games.shortened(shortened.join(', ')) : t().games.exported,
    detail: t().games.notABackup,
    action: { label: t().backup.save, run: () => saveBackup(shortened.length > 0) },
  }));
}
