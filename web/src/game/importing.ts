import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import { t } from '../i18n/index.ts';
import { openBackup, warnUnsaved } from '../library/backup.ts';
import { ask } from '../library/client.ts';
import type { ImportReport } from '../library/intake.ts';
import { notify } from '../state/notices.ts';
import { route, type Screen } from '../state/route.ts';
import { askToPersist } from '../storage/stored.ts';
import { openAnalysis } from './entrances/analyse.ts';
import { showSource } from './entrances/games.ts';
import { openReview } from './entrances/review.ts';
import { lineOfRecord } from './record.ts';

/** The number of games read so far, while an import runs. */
export const importProgress = signal<number | undefined>(undefined);

/**
 * Keeps the games of a paste or of files, and shows them: one on a board, more in the list.
 * If there is none, `fault` is the reader's message.
 */
export async function importGames(
  input: string | File[],
): Promise<{ fault?: string; complete?: boolean }> {
  const from = route.value.screen;
  const showProgress = (count?: number): void => {
    importProgress.value = count;
  };
  askToPersist();
  showProgress(0);
  const report = await ask((library) => library.import(input, proxy(showProgress)));
  showProgress(undefined);
  if (!report) return {};

  if (report.read === 0) return { fault: report.faults.join('\n') };

  tell(report, from);
  // Someone who has moved on during a long import is left where they are.
  if (route.value.screen === from) showGames(report, from);
  return { complete: report.faultCount === 0 };
}

function tell(report: ImportReport, from: Screen): void {
  const { read, added, faults, faultCount, warnings } = report;
  const words = t().library;
  const caution = (text: string, messages: string[]): void => {
    if (messages.length > 0) notify({ text, detail: messages.join('\n'), lasting: true });
  };
  if (!report.only || from === 'games') notify({ text: words.imported(added, read - added) });
  caution(words.warned, warnings);
  caution(words.skipped(faultCount), faults);
  if (!report.saved) warnUnsaved();
}

function showGames({ only, added, source }: ImportReport, from: Screen): void {
  if (only && from === 'analyse' && only.record.size === 8) openAnalysis(lineOfRecord(only.record));
  else if (only && from !== 'games') openReview(only);
  else if (from !== 'analyse') showSource(added > 0 ? source : undefined);
}

/** Imports from where there is no box to show a fault beside. */
export async function openGames(input: string | File[]): Promise<void> {
  const games = typeof input === 'string' ? input : await withoutBackups(input);
  if (games.length === 0) return;
  const { fault } = await importGames(games);
  if (fault) notify({ text: t().common.unreadable, detail: fault, lasting: true });
}

/** Restores the backups among some files, and returns the others. */
async function withoutBackups(files: File[]): Promise<File[]> {
  const others: File[] = [];
  for (const file of files) {
    if (await ask((library) => library.isBackup(file).catch(() => false))) await openBackup(file);
    else others.push(file);
  }
  return others;
}
