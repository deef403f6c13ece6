import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import { t } from '../i18n/index.ts';
import { showSource } from '../screens/games/state.ts';
import { openReview } from '../screens/review/state.ts';
import { notify } from '../state/notices.ts';
import { route } from '../state/route.ts';
import { ask, warnUnsaved } from './client.ts';

/** The number of games read so far, while an import runs. */
export const importProgress = signal<number | undefined>(undefined);

/**
 * Keeps the games of a paste or of files, and shows them: one game in review, more in the list.
 * If there is none, `fault` is the reader's message.
 */
export async function importGames(
  input: string | File[],
): Promise<{ fault?: string; complete?: boolean }> {
  const from = route.value.screen;
  const showProgress = (count?: number): void => {
    importProgress.value = count;
  };
  showProgress(0);
  const report = await ask((library) => library.import(input, proxy(showProgress)));
  showProgress(undefined);
  if (!report) return {};

  const { read, added, faults, faultCount, warnings } = report;
  const words = t().games;
  if (read === 0) return { fault: faults.join('\n') };
  if (!report.saved) warnUnsaved();
  if (faultCount > 0)
    notify({ text: words.skipped(faultCount), detail: faults.join('\n'), lasting: true });
  if (warnings.length > 0)
    notify({ text: words.warned, detail: warnings.join('\n'), lasting: true });
  if (!report.only || from === 'games') notify({ text: words.imported(added, read - added) });

  // Someone who has moved on during a long import is left where they are.
  if (route.value.screen === from) {
    if (report.only && from !== 'games') openReview(report.only);
    else if (from !== 'analyse') showSource(added > 0 ? report.source : undefined);
  }
  return { complete: faultCount === 0 };
}

export async function openFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  const { fault } = await importGames(files);
  if (fault) notify({ text: t().common.unreadable, detail: fault, lasting: true });
}
