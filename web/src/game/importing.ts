import { proxy } from 'comlink';
import { isBackup } from '../game-store/model/backup-format.ts';
import { unpack } from '../game-store/model/packed-record.ts';
import { warnUnsaved } from '../game-store/page/backup.ts';
import { ask } from '../game-store/page/client.ts';
import { setOwn } from '../game-store/page/games.ts';
import { withProgress } from '../game-store/page/progress.ts';
import type { ImportReport } from '../game-store/worker/intake.ts';
import { type Fault, faultText } from '../i18n/errors.ts';
import { t } from '../i18n/index.ts';
import { notify, warn, withdraw } from '../state/notices.ts';
import { go, route, type Screen } from '../state/route.ts';
import { askToPersist } from '../storage/stored.ts';
import { openAnalysis } from './entrances/analyse.ts';
import { openBackup, showSource } from './entrances/games.ts';
import { openReview } from './entrances/review.ts';
import { addMyName, usersSide } from './names.ts';
import { isPicture, openPicture } from './picture/open.ts';
import { addStudies } from './studies.ts';

const FRIENDS_LINK = /#\/play\/friend\?(\S+)/;

/**
 * Keeps the games of a paste or of files, and shows them: one on a board, more in the list.
 * If there is none, `fault` is the reader's message.
 */
export async function importGames(
  input: string | File[],
): Promise<{ fault?: string; faults?: Fault[]; complete?: boolean }> {
  // Read as a game, a friend's link would be filed unfinished, and shown with its scores.
  const link = typeof input === 'string' && FRIENDS_LINK.exec(input);
  if (link) {
    go(`play/friend?${link[1]}`);
    return { complete: true };
  }
  const from = route.value.screen;
  askToPersist();
  withdraw('unreadable', 'warned', 'skipped', 'names');
  const report = await withProgress(
    () => t().store.reading,
    (show) =>
      ask((store) =>
        store.import(
          input,
          proxy((games: number) => show({ games })),
        ),
      ),
  );
  if (!report) return {};

  if (report.read + report.studies.length === 0) {
    if (!report.names) return { fault: textOf(report.faults), faults: report.faults };
    if (!report.saved) warnUnsaved();
    else warn('names', () => ({ text: t().store.namesKept, detail: t().store.importAgain }));
    return {};
  }

  await tell(report, from);
  // Someone who has moved on during a long import is left where they are.
  if (route.value.screen === from) showGames(report, from);
  return { complete: report.faultCount === 0 };
}

const textOf = (faults: Fault[]): string => faults.map(faultText).join('\n');

async function tell(report: ImportReport, from: Screen): Promise<void> {
  const { read, added, completed, faults, faultCount, warnings } = report;
  const words = t().store;
  const arriving = report.studies.map((study) => ({ name: study.name, record: unpack(study) }));
  const studies = arriving.length > 0 ? await addStudies(arriving) : undefined;
  const names = [...report.myNames].filter(addMyName);
  const counts = [
    words.imported(added, read - added),
    completed > 0 && words.completed(completed),
    studies && words.studiesAdded(studies.added),
    names.length > 0 && words.namesAdded(names.join(', ')),
  ];
  if (!report.only || from === 'games' || studies || names.length > 0)
    notify({ text: counts.filter(Boolean).join(' ') });
  askWhose(report);
  if (warnings.length > 0)
    warn('warned', () => ({ text: t().store.warned, detail: textOf(warnings) }));
  if (faults.length > 0)
    warn('skipped', () => ({ text: t().store.skipped(faultCount), detail: textOf(faults) }));
  if (!report.saved || studies?.saved === false) warnUnsaved();
}

/** A file of games counts as the masters' until the user, or one of their names, says otherwise. */
function askWhose({ source, unclaimed }: ImportReport): void {
  if (!source || !unclaimed) return;
  const { player } = unclaimed;
  const claim = (quiet = false): void => {
    if (player) addMyName(player);
    void setOwn(source, true, { quiet });
  };
  if (player && usersSide({ black: player, white: null })) claim(true);
  else {
    warn(`whose ${source}`, () => {
      const words = t().store;
      const action = { label: player ? words.iAm(player) : words.mine, run: () => claim() };
      return { text: words.whose(source), detail: words.countAsMasters, action };
    });
  }
}

function showGames({ only, added, source }: ImportReport, from: Screen): void {
  // A corrected copy is analysed as it was read, without the notes that the stored one has gathered.
  if (only && from === 'analyse') openAnalysis(unpack(only.asRead));
  else if (only && from !== 'games') {
    openReview(only);
    const action = { label: t().common.analyse, run: () => openAnalysis(unpack(only), 0) };
    if (only.notes) notify({ text: t().store.annotated, action });
  } else if (from !== 'analyse') showSource(added > 0 ? source : undefined);
}

/** Imports from where there is no box to show a fault beside. */
export async function openGames(input: string | File[]): Promise<void> {
  const picture = typeof input !== 'string' && input.every(isPicture) && input[0];
  if (picture) return openPicture(picture);
  const games = typeof input === 'string' ? input : await withoutBackups(input);
  if (games.length === 0) return;
  const { faults } = await importGames(games);
  if (faults) warn('unreadable', () => ({ text: t().common.unreadable, detail: textOf(faults) }));
}

/** Restores the backups among some files, and returns the others. */
async function withoutBackups(files: File[]): Promise<File[]> {
  const others: File[] = [];
  for (const file of files) {
    if (await isBackup(file).catch(() => false)) openBackup(file);
    else others.push(file);
  }
  return others;
}
