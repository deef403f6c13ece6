// The hint and the coach. Both ask the library's judge, so they agree with a review.
import { computed, signal, untracked } from '@preact/signals';
import type { Game } from 'flipline';
import { judgeMove, type Verdict, winningChances } from 'flipline/analysis';
import * as v from 'valibot';
import { replay } from '../../../game/line.ts';
import { think } from '../../../state/engine.ts';
import { stored } from '../../../storage/stored.ts';
import {
  controller,
  ending,
  forThisTurn,
  game,
  noteHelp,
  play,
  savedGame,
  takeBack,
} from '../state.ts';

const HINT_LIMITS = { level: 16, time: 2 };
/** The computer's reply waits for the coach. */
const COACH_LIMITS = { level: 10, time: 1, exactEmpties: 14 };
/** The share of a win that a blunder must cost for the coach to speak. */
const CHANCE_LOST = 0.4;
/** A beginner can learn from these whoever is ahead. */
const ALWAYS_TOLD = new Set(['corner', 'missedCorner', 'xSquare', 'cSquare', 'wipeout']);

export const coachOn = stored('localStorage', 'coach', v.boolean(), false);

export const hintWanted = forThisTurn<true>();
/** The verdict on the greediest move. Its `best` is the hint. */
export const hint = forThisTurn<Verdict>();

/** The moves that the coach has let through or spoken of. It does not speak of one twice. */
const settled = signal<ReadonlySet<string>>(new Set());
const blunder = forThisTurn<Verdict>();

/** The move that the user has just made, until the coach has finished with it. */
export const unsettled = computed((): { before: Game; move: string; key: string } | undefined => {
  const saved = savedGame.value;
  const last = saved.moves.length - 1;
  if (!coachOn.value || saved.opponent !== 'computer' || ending.value) return undefined;
  if (last < 0 || controller.value.lastChosen !== last) return undefined;
  const [before, move] = [replay(saved, last), saved.moves[last]];
  const key = `${saved.id} ${before.position} ${move}`;
  return settled.value.has(key) ? undefined : { before, move, key };
});

/** The blunder that the coach offers to take back. The game waits for an answer. */
export const warning = computed(() => unsettled.value && blunder.value);

export function askForHint(): void {
  noteHelp();
  hintWanted.value = true;
}

/** Plays the user's move. With the coach on that is help, whether or not it speaks. */
export function playOwnMove(move: string): void {
  if (coachOn.value) noteHelp();
  play(move);
}

export function settle(): void {
  if (unsettled.value) settled.value = new Set(settled.value).add(unsettled.value.key);
}

export function acceptOffer(): void {
  settle();
  takeBack();
}

function isWorthTelling(verdict: Verdict): boolean {
  const { best, played } = winningChances(verdict);
  const [reason] = verdict.reasons;
  const matters = best - played >= CHANCE_LOST || ALWAYS_TOLD.has(reason?.kind);
  return verdict.grade === 'blunder' && matters;
}

export function runCoach(): (() => void) | undefined {
  if (!unsettled.value || warning.value) return undefined;
  // The coach may have been switched on since the move.
  untracked(noteHelp);
  const { before, move } = unsettled.value;
  return think(
    ({ engine, book, signal }) =>
      judgeMove(engine, before, move, { ...COACH_LIMITS, book, signal }),
    (verdict) => {
      if (isWorthTelling(verdict)) blunder.value = verdict;
      else settle();
    },
  );
}

export function runHint(): (() => void) | undefined {
  if (!hintWanted.value) return undefined;
  const position = game.value;
  return think(
    ({ engine, book, signal }) =>
      judgeMove(engine, position, null, { ...HINT_LIMITS, book, signal }),
    (verdict) => {
      hint.value = verdict;
    },
  );
}
