// Each colour's repertoire is a study with a fixed id, so the analysis board edits and exports it.

import { signal } from '@preact/signals';
import type { Side } from 'flipline';
import type { Repertoire } from 'flipline/analysis';
import type { GameRecord } from 'flipline/formats';
import { openStudy } from '../../../game/entrances/analyse.ts';
import { addToRepertoire } from '../../../game/entrances/practise.ts';
import { SIDES, START } from '../../../game/line.ts';
import { lineOfRecord } from '../../../game/record.ts';
import { EMPTY_STUDY, editStudy, repertoireId, studies } from '../../../game/studies.ts';
import { boardTreeOf } from '../../../game/tree.ts';
import { warnUnsaved } from '../../../game-store/page/backup.ts';
import { ask } from '../../../game-store/page/client.ts';
import type { AddedLines } from '../../../game-store/worker/add-lines.ts';
import { faultText } from '../../../i18n/errors.ts';
import { t } from '../../../i18n/practise.ts';
import { notify, warn, withdraw } from '../../../state/notices.ts';
import { offerUndo } from '../../../state/undo.ts';

/** `undefined` while the studies load. */
export function recordOf(side: Side): GameRecord | undefined {
  return studies.all && (studies.all.get(repertoireId(side)) ?? EMPTY_STUDY).record;
}

export const repertoires = signal<Partial<Record<Side, Repertoire>>>({});

const made = new WeakMap<GameRecord, Promise<Repertoire | undefined>>();

/** For effects. The worker makes it, as a large tree would hold up the page. */
export function watchRepertoire(record: GameRecord, show: (made: Repertoire) => void): () => void {
  const making = made.get(record) ?? ask((store) => store.makeRepertoire(record));
  made.set(record, making);
  let wanted = true;
  void making.then((repertoire) => {
    if (!repertoire) made.delete(record);
    else if (wanted) show(repertoire);
  });
  return () => {
    wanted = false;
  };
}

/** An effect that keeps `repertoires` up to date. */
export function watchRepertoires(): () => void {
  const stops = SIDES.map((side) => {
    const record = recordOf(side);
    const show = (repertoire: Repertoire): void => {
      repertoires.value = { ...repertoires.value, [side]: repertoire };
    };
    return record && watchRepertoire(record, show);
  });
  return () => {
    for (const stop of stops) stop?.();
  };
}

/** Adds a record, or the games of a paste or of files. Gives the reason if nothing could be read. */
export async function addLines(
  input: GameRecord | string | File[],
  side: Side,
): Promise<string | undefined> {
  const id = repertoireId(side);
  const known = ((await studies.get(id)) ?? EMPTY_STUDY).record;
  const merged = await ask<AddedLines>((store) => store.addLines(known, input));
  const words = t().repertoire;
  if (!merged) return undefined;
  if (merged.refused === 'unreadable') return faultText(merged.fault);
  if (merged.refused === 'start') return words.otherStart(merged.game);
  if (merged.refused === 'too-large') return words.tooLarge(merged.most);
  const { record, count, warnings } = merged;
  withdraw('lines');
  if (warnings.length > 0)
    warn('lines', () => ({ text: t().store.warned, detail: warnings.map(faultText).join('\n') }));
  const [before, after] = [known, record].map(boardTreeOf);
  if (!(await editStudy(id, before, after))) warnUnsaved();
  if (count === 0) notify({ text: words.known });
  else {
    offerUndo(
      () => t().repertoire.added(count, t().side[side]),
      () => editStudy(id, after, before),
    );
  }
  return undefined;
}

export function openOnBoard(side: Side, line = ''): void {
  openStudy(repertoireId(side), lineOfRecord({ start: START, moves: line }).moves);
}

addToRepertoire.answer(async (record, side) => {
  const fault = await addLines(record, side);
  if (fault) warn('lines', () => ({ text: t().repertoire.refused, detail: fault }));
});
