// What takes the board off the game for a moment: a line that is played out, or a second try.
import { effect, signal } from '@preact/signals';
import { PASS } from 'flipline';
import { illustrateMove, judgeMove, type ReviewedMove, type Verdict } from 'flipline/analysis';
import { think } from '../../state/engine.ts';
import { judged } from './place.ts';
import { kept } from './state.ts';

/** Slow enough to follow the discs as they turn, in milliseconds. */
const STEP = 900;

/** What is known of a second try. The review has judged two of the moves already. */
export type Attempt = Pick<
  Verdict,
  'move' | 'color' | 'grade' | 'loss' | 'kind' | 'best' | 'reasons'
>;

export type Detour =
  | { kind: 'line'; of: 'played' | 'best'; moves: string[]; squares: string[]; shown: number }
  | { kind: 'try'; move?: string; attempt?: Attempt };

export const detour = signal<Detour | undefined>(undefined);

/** Scrolls back to the board, and with it to the sentence that lies under it. */
export function scrollToBoard(): void {
  scrollTo({ top: 0 });
}

export function endDetour(): void {
  detour.value = undefined;
}

/** Plays out what follows the move played, or the best one, as far as shows the point. */
export function playLine(move: ReviewedMove, of: 'played' | 'best'): void {
  scrollToBoard();
  const { line, squares } = illustrateMove(move)[of];
  detour.value = {
    kind: 'line',
    of,
    moves: line.filter((move) => move !== PASS),
    squares,
    shown: 1,
  };
}

export function tryAgain(move?: string): void {
  const known = judged.value;
  if (!known || move === undefined) detour.value = { kind: 'try' };
  else if (move === known.move) detour.value = { kind: 'try', move, attempt: known };
  else if (move === known.best) {
    const attempt = { ...known, move, grade: 'best', loss: 0, reasons: [] } satisfies Attempt;
    detour.value = { kind: 'try', move, attempt };
  } else detour.value = { kind: 'try', move };
}

effect(() => {
  void judged.value;
  endDetour();
});

/** An effect that plays the line on, or has the engine judge the move that was tried. */
export function runDetour(): (() => void) | undefined {
  const now = detour.value;
  if (now?.kind === 'line' && now.shown < now.moves.length) {
    const timer = setTimeout(() => {
      detour.value = { ...now, shown: now.shown + 1 };
    }, STEP);
    return () => clearTimeout(timer);
  }
  const position = judged.peek()?.position;
  if (now?.kind !== 'try' || !now.move || now.attempt || !position) return undefined;
  const { move } = now;
  const { level, exactEmpties } = kept.peek() ?? {};
  return think(
    ({ engine, book, signal }) =>
      judgeMove(engine, position, move, { level, exactEmpties, book, signal }),
    (attempt) => {
      detour.value = { ...now, attempt };
    },
  );
}
