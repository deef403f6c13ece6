import { batch, computed, effect, signal } from '@preact/signals';
import { type Review, type ReviewedMove, reviewGame, type Value } from 'flipline/analysis';
import { toRecord } from 'flipline/formats';
import * as v from 'valibot';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { openReview } from '../../game/entrances/review.ts';
import { isPlayable, LINE_FIELDS, replay } from '../../game/line.ts';
import { usersSide, withNames } from '../../game/names.ts';
import { lineOfRecord } from '../../game/record.ts';
import { t } from '../../i18n/review.ts';
import { think } from '../../state/engine.ts';
import { notify } from '../../state/notices.ts';
import { go, route } from '../../state/route.ts';
import { stored } from '../../storage/stored.ts';

const EFFORTS = {
  quick: { level: 8, exactEmpties: 16 },
  normal: {},
  deep: { level: 20, exactEmpties: 24 },
};

export const reviewEffort = stored(
  'localStorage',
  'review-effort',
  v.picklist(['quick', 'normal', 'deep']),
  'normal',
);

const SUBJECT = v.pipe(
  v.object({
    ...LINE_FIELDS,
    black: v.nullable(v.string()),
    white: v.nullable(v.string()),
    xot: v.boolean(),
    /** The user's side, where it is known. */
    side: v.optional(v.picklist(['black', 'white'])),
  }),
  v.check((line) => isPlayable(line)),
);

export type Subject = v.InferOutput<typeof SUBJECT>;

/** A review so far. It fills from the last move back, and has `losses` once it is finished. */
export interface Findings {
  moves: ReviewedMove[];
  final?: Value;
  total?: number;
  losses?: Review['losses'];
}

/** The game under review. */
export const subject = stored('sessionStorage', 'review', v.nullable(SUBJECT), null);
export const findings = signal<Findings>({ moves: [] });
/** The number of moves on the board. The one that is judged is the next. */
export const at = signal(0);

export const byNumber = computed(
  () => new Map(findings.value.moves.map((move) => [move.number, move])),
);
export const mistakes = computed(() =>
  findings.value.moves.filter(({ grade }) => grade === 'mistake' || grade === 'blunder'),
);

export function goTo(moves: number): void {
  at.value = moves;
}

export function nextMistake(): void {
  const next = mistakes.value.find(({ number }) => number > at.value + 1) ?? mistakes.value[0];
  goTo(next.number - 1);
}

export function setSubject(next: Subject | null): void {
  batch(() => {
    subject.value = next;
    findings.value = { moves: [] };
    at.value = 0;
  });
}

openReview.answer(({ record, side = usersSide(record) }) => {
  if (record.size !== 8) {
    notify({ text: t().engine.wrongSize(record.size), lasting: true });
    return;
  }
  const line = lineOfRecord(record);
  if (line.moves.length === 0) {
    notify({ text: t().review.noMoves });
    openAnalysis(line);
    return;
  }
  const { black, white } = withNames(record);
  const next = {
    ...line,
    black,
    white,
    xot: Boolean(record.xot),
    side,
  };
  if (JSON.stringify(next) !== JSON.stringify(subject.value)) setSubject(next);
  go('review');
});

const visited = signal(false);
effect(() => {
  if (route.value.screen === 'review') visited.value = true;
});

// A review goes on while other screens are shown, and is never made twice.
effect(() => {
  const game = subject.value;
  if (!game || !visited.value || findings.peek().losses) return undefined;
  return think<Findings>(
    ({ engine, book, signal }, report) => {
      let moves: ReviewedMove[] = [];
      return reviewGame(engine, toRecord(replay(game)), {
        ...EFFORTS[reviewEffort.peek()],
        book,
        signal,
        xot: game.xot,
        onProgress({ move, final, total }) {
          moves = [move, ...moves];
          report({ moves, final, total });
        },
      });
    },
    (result) => {
      findings.value = result;
    },
  );
});
