// While a game is recorded, the board shows move numbers and no scores, and a tap in the middle mends.
import { batch, computed, signal } from '@preact/signals';
import { removePath } from 'flipline/formats';
import { START } from '../../../game/line.ts';
import { t } from '../../../i18n/analyse.ts';
import { fromLine, notebook, open, recording } from '../notebook.ts';
import { editWithUndo, goTo, play, tab, wholeLine } from '../state.ts';
import { type Mended, mend, replaceLine, resume } from './mend.ts';

export const isRecording = computed(() => recording.value?.board === notebook.value.id);

/** The moves that a mend has left illegal. */
export const waiting = computed(() =>
  recording.value?.after === wholeLine.value.moves.join('') ? recording.value.waiting : [],
);

/** The last tap on a square where no move can be made, and the position that it was made in. */
export const refused = signal<{ square: string; position: string } | undefined>(undefined);

function record({ moves, waiting }: Mended = { moves: [], waiting: [] }): void {
  recording.value = { board: notebook.value.id, after: moves.join(''), waiting };
}

export function recordNewGame(): void {
  batch(() => {
    open(fromLine({ start: START, moves: [] }));
    record();
  });
}

/** Steps back over the move on the board, so that the next tap takes its place. */
export function mendThisMove(): void {
  batch(() => {
    goBefore(notebook.value.moves.length);
    record();
  });
}

export function goBefore(number: number): void {
  goTo(wholeLine.value.moves.slice(0, number - 1));
}

export function stopRecording(): void {
  recording.value = null;
  tab.value = 'moves';
}

export function tap(move: string): void {
  const { moves } = notebook.value;
  const later = [...wholeLine.value.moves.slice(moves.length), ...waiting.value];
  if (later.length === 0 || later[0] === move) play(move);
  else show(mend(notebook.value, move, later));
}

/** Drops the first of the waiting moves, which the sheet does not have. */
export function skipWaiting(): void {
  const mended = resume(wholeLine.value, waiting.value.slice(1));
  batch(() => {
    goTo(mended.moves);
    record(mended);
  });
}

export function dropWaiting(): void {
  record();
}

function show(mended: Mended): void {
  const { tree, moves } = notebook.value;
  const [number, move] = [moves.length + 1, mended.moves[moves.length]];
  const change = {
    tree: replaceLine(tree, wholeLine.value.moves, moves.length, mended.moves),
    moves: mended.moves,
  };
  batch(() => {
    editWithUndo(change, () => t().recording.mended(number, move, mended.moves.length - number));
    record(mended);
  });
}

export const canTakeBack = computed(() => {
  const { length } = notebook.value.moves;
  return length > 0 && length === wholeLine.value.moves.length && waiting.value.length === 0;
});

export function takeBack(): void {
  const { tree, moves } = notebook.value;
  editWithUndo({ tree: removePath(tree, moves) }, () => t().recording.takenBack(moves.length), {
    quiet: true,
  });
}
