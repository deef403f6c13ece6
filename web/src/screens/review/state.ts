// The game under review, and what is known of it.

import { batch, computed, effect, signal } from '@preact/signals';
import { isMistake, type Review } from 'flipline/analysis';
import * as v from 'valibot';
import { isPlayable, LINE_FIELDS, lineText, SIDE, SIDES } from '../../game/line.ts';
import { usersSide } from '../../game/names.ts';
import { EFFORTS, type Effort, loadReview, makeReview, reviewEffort } from '../../game/reviews.ts';
import type { KeptReview } from '../../game-store/model/kept-review.ts';
import { think } from '../../state/engine.ts';
import { route } from '../../state/route.ts';
import { stored } from '../../storage/stored.ts';

/** A side whose rating or accuracy is below these played like a beginner. */
const PRACTISED = { rating: 1400, accuracy: 60 };

export const SUBJECT = v.pipe(
  v.object({
    ...LINE_FIELDS,
    black: v.nullable(v.string()),
    white: v.nullable(v.string()),
    tags: v.optional(v.record(v.string(), v.string())),
    xot: v.boolean(),
    /** Set if the game ended on time or by resignation. */
    ending: v.optional(v.object({ by: v.picklist(['time', 'resignation']), winner: SIDE })),
    /** Set for a stored game. */
    id: v.optional(v.string()),
  }),
  v.check((line) => isPlayable(line)),
);

export type Subject = v.InferOutput<typeof SUBJECT>;

/** A review under way, which fills from the last move back. */
interface Progress extends Pick<Review, 'moves' | 'final'> {
  total: number;
}

export const subject = stored('sessionStorage', 'review', v.nullable(SUBJECT), null);

/** The finished review: `undefined` while it is looked for, and `null` if there is none. */
export const kept = signal<KeptReview | null | undefined>(undefined);
export const progress = signal<Progress | undefined>(undefined);
/** The effort of the review that is wanted, until it is made. */
const wanted = signal<Effort | undefined>(undefined);

export const isRunning = computed(() => wanted.value !== undefined);
export const findings = computed(() => kept.value?.review ?? progress.value);
export const byNumber = computed(
  () => new Map(findings.value?.moves.map((move) => [move.number, move])),
);
export const mistakes = computed(() => findings.value?.moves.filter(isMistake) ?? []);

/** The user's side. It follows their names, which they may add after the review has opened. */
export const usersColor = computed(() => {
  const game = subject.value;
  return game ? usersSide(game) : undefined;
});

/** Whether the user, or else both sides, played like beginners. So does a game too short to rate. */
export const isBeginners = computed(() =>
  (usersColor.value ? [usersColor.value] : SIDES).every((side) => {
    const { rating, accuracy = 0 } = kept.value?.review.performance[side] ?? {};
    return (rating ?? 0) < PRACTISED.rating || accuracy < PRACTISED.accuracy;
  }),
);

/** The next effort above that of the kept review. */
export const deeperEffort = computed(() => {
  const level = kept.value?.level ?? Infinity;
  return (Object.keys(EFFORTS) as Effort[]).find((effort) => EFFORTS[effort].level > level);
});

export function deepen(): void {
  wanted.value = deeperEffort.value;
}

export function setSubject(next: Subject): void {
  batch(() => {
    subject.value = next;
    kept.value = undefined;
    progress.value = undefined;
    wanted.value = undefined;
  });
}

/** A game that is not stored is known by its moves. */
function jobOf(game: Subject): { id: string; start: string; moves: string; xot: boolean } {
  const { id = lineText(game), start, moves, xot } = game;
  return { id, start, moves: moves.join(''), xot };
}

const visited = signal(false);
effect(() => {
  if (route.value.screen === 'review' && !route.value.section) visited.value = true;
});

effect(() => {
  const game = subject.value;
  if (!game || !visited.value) return;
  const job = jobOf(game);
  void loadReview(job.id, job).then((found) => {
    if (subject.peek() !== game) return;
    batch(() => {
      kept.value = found ?? null;
      if (!found) wanted.value = reviewEffort.value;
    });
  });
});

// A review goes on while other screens are shown.
effect(() => {
  const [game, effort] = [subject.value, wanted.value];
  if (!game || !effort) return undefined;
  progress.value = undefined;
  return think<Progress | KeptReview>(
    ({ engine, book, signal }, report) => {
      let moves: Review['moves'] = [];
      return makeReview(
        engine,
        { ...jobOf(game), effort },
        {
          book,
          signal,
          onProgress({ move, final, total }) {
            moves = [move, ...moves];
            report({ moves, final, total });
          },
        },
      );
    },
    (result) =>
      batch(() => {
        if ('review' in result) {
          kept.value = result;
          wanted.value = undefined;
        } else progress.value = result;
      }),
  );
});
