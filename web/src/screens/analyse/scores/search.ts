import { computed, signal } from '@preact/signals';
import { createPlayer, type ScoredMove } from 'flipline/player';
import * as v from 'valibot';
import { numberLine } from '../../../game/numbered-line.ts';
import { book } from '../../../state/book.ts';
import { think } from '../../../state/engine.ts';
import { stored } from '../../../storage/stored.ts';
import { editing } from '../notebook.ts';
import { isRecording } from '../recording/recording.ts';
import { game, position } from '../state.ts';

interface Evaluation {
  position: string;
  /** Best first. */
  moves: ScoredMove[];
  nodesPerSecond: number;
  done: boolean;
}

/** An unattended phone should not search until its battery is flat. */
const FIRST_SEARCH_S = 20;
const DEEPER_FACTOR = 5;

export const engineOn = signal(true);
const latest = signal<Evaluation | undefined>(undefined);
const deeper = signal({ position: '', seconds: 0 });

export const evaluation = computed(() =>
  latest.value?.position === position.value ? latest.value : undefined,
);

export const bestLine = computed(() => numberLine(game.value, evaluation.value?.moves[0].pv ?? []));

/** Whether the board shows the best line in place of the scores. */
export const showsLine = signal(false);
export const showsSmallPrint = stored('localStorage', 'small-print', v.boolean(), false);

const allowedSeconds = computed(() =>
  deeper.value.position === position.value ? deeper.value.seconds : FIRST_SEARCH_S,
);

export function goDeeper(): void {
  deeper.value = { position: position.value, seconds: allowedSeconds.value * DEEPER_FACTOR };
}

/** Scores every move on the board, deeper and deeper. */
export function runEngine(): (() => void) | undefined {
  const searched = position.value;
  const time = allowedSeconds.value;
  // Read here, so that a book that arrives or is replaced starts the search again.
  const known = book.value;
  if (!engineOn.value || editing.value || isRecording.value || game.peek().isOver) return undefined;

  const summarise = (
    search: { moves: ScoredMove[]; nodes: number; seconds: number },
    done = false,
  ): Evaluation => ({
    position: searched,
    moves: search.moves,
    nodesPerSecond: search.seconds && search.nodes / search.seconds,
    done,
  });
  return think<Evaluation>(
    async ({ engine, signal }, report) => {
      const player = await createPlayer({ engine, book: known, time });
      const result = await player.analyze(searched, {
        signal,
        keepTable: true,
        onProgress: (progress) => report(summarise(progress)),
      });
      return summarise(result, true);
    },
    (result) => {
      if (result.moves.length > 0) latest.value = result;
    },
  );
}
