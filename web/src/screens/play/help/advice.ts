// When the hint and the coach speak. What they say is in judge.ts, which loads when first wanted.
import { computed, signal, untracked } from '@preact/signals';
import { Game } from 'flipline';
import { ratingOfLevel } from 'flipline/player';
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
import type { Advice } from './judge.ts';

export const coachOn = stored('localStorage', 'coach', v.boolean(), false);

export const hintWanted = forThisTurn<true>();
export const hint = forThisTurn<Advice>();

/** The moves that the coach has finished with, so that it never warns of one twice. */
const settled = signal<ReadonlySet<string>>(new Set());
const blunder = forThisTurn<Advice>();

/** The size of board that the coach should load its files for, and the size that it has them for. */
const coachedSize = computed(() => (coachOn.value ? game.value.size : undefined));
const readySize = signal<number | undefined>(undefined);

/** A rated opponent never waits for a download, so until the coach has loaded it plays on without it. */
export const coachIsLate = computed(() => {
  const { opponent, level } = savedGame.value;
  const isRated = opponent === 'computer' && ratingOfLevel(level) !== undefined;
  return coachOn.value && isRated && readySize.value !== coachedSize.value;
});

/** The move that the user has just made, until the coach has finished with it. */
export const unsettled = computed((): { before: Game; move: string; key: string } | undefined => {
  const saved = savedGame.value;
  const last = saved.moves.length - 1;
  if (!coachOn.value || saved.opponent !== 'computer' || ending.value) return undefined;
  if (coachIsLate.value || last < 0 || controller.value.lastChosen !== last) return undefined;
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

/** An effect that loads all that the coach needs. A search makes the engine fetch a board's files. */
export function loadCoach(): (() => void) | undefined {
  const size = coachedSize.value;
  if (!size) return undefined;
  return think(
    ({ engine, signal }) =>
      Promise.all([import('./judge.ts'), engine.analyze(new Game(size), { depth: 1, signal })]),
    () => {
      readySize.value = size;
    },
  );
}

export function runCoach(): (() => void) | undefined {
  if (!unsettled.value || warning.value) return undefined;
  // The coach may have been switched on since the move.
  untracked(noteHelp);
  const { before, move } = unsettled.value;
  return think(
    async (kit) => (await import('./judge.ts')).findBlunder(kit, before, move),
    (advice) => {
      if (advice) blunder.value = advice;
      else settle();
    },
  );
}

export function runHint(): (() => void) | undefined {
  if (!hintWanted.value) return undefined;
  const position = game.value;
  return think(
    async (kit) => (await import('./judge.ts')).findHint(kit, position),
    (advice) => {
      hint.value = advice;
    },
  );
}
