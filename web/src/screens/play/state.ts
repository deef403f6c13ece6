import { batch, computed, type Signal, signal } from '@preact/signals';
import { type Line, replay, sideOf } from '../../game/line.ts';
import { t } from '../../i18n/play.ts';
import { offerUndo } from '../../state/undo.ts';
import { newId } from '../../storage/database.ts';
import { keepNext, lastPlayed, loadTabsGame, saveTabsGame, unfinished } from './keeping.ts';
import { type GameOptions, loadOptions, saveOptions } from './options.ts';
import {
  endingOf,
  givenLine,
  isUnfinished,
  isUsers,
  lastChosen,
  newSavedGame,
  otherSide,
  type SavedGame,
} from './saved-game.ts';
import { readStopwatch, resetStopwatch } from './stopwatch.ts';

const tabsGame = loadTabsGame();

export const savedGame = signal(tabsGame ?? newSavedGame(loadOptions()));
export const game = computed(() => replay(savedGame.value));
export const ending = computed(() => endingOf(savedGame.value));
export const begun = computed(() => lastChosen(savedGame.value) >= 0);

export const dealing = computed(() => {
  const { opening, dealt, playedOn } = savedGame.value;
  return opening === 'balanced' && dealt === 0 && !playedOn;
});

export const usersTurn = computed(
  () => !dealing.value && !ending.value && isUsers(savedGame.value, sideOf(game.value.turn)),
);

const turnStates: Signal<unknown>[] = [];

/** A signal that is emptied whenever the game on the board changes. */
export function forThisTurn<T>(): Signal<T | undefined> {
  const state = signal<T | undefined>(undefined);
  turnStates.push(state);
  return state;
}

void resumeInNewTab(savedGame.value.id);

async function resumeInNewTab(blank: string): Promise<void> {
  const last = await lastPlayed();
  if (last && !tabsGame && savedGame.value.id === blank && !begun.value) show(last);
}

function show(saved: SavedGame): void {
  saveTabsGame(saved);
  batch(() => {
    savedGame.value = saved;
    for (const state of turnStates) state.value = undefined;
    resetStopwatch();
  });
}

/** Changes the game on the board. */
export function change(changes: Partial<SavedGame>): void {
  show(keepNext(savedGame.value, { ...savedGame.value, ...changes }));
  saveOptions(savedGame.value);
}

/** `drawn` is given for a move that came from a sparring partner's games. */
export function play(move: string, drawn?: { played: number; games: number }): void {
  const { moves, times, clock, sparred } = savedGame.value;
  change({
    moves: [...moves, move],
    times: clock ? [...times, readStopwatch()] : [],
    sparred: drawn
      ? [...sparred, { at: moves.length, played: drawn.played, games: drawn.games }]
      : sparred,
  });
}

/** Takes back the user's last move, with any replies to it. */
export function takeBack(): void {
  const before = savedGame.value;
  const kept = lastChosen(before);
  change({
    moves: before.moves.slice(0, kept),
    times: before.times.slice(0, kept - before.dealt),
    outOfTime: undefined,
    sparred: before.sparred.filter(({ at }) => at < kept),
  });
  const after = savedGame.value;
  const restore = (): void => {
    const now = savedGame.value;
    const untouched = now.id === after.id && now.moves.join() === after.moves.join();
    if (!untouched) open({ ...before, id: newId() });
    if (untouched || isUnfinished(before)) change(before);
  };
  offerUndo(() => t().play.tookBack(before.moves[kept]), restore, { quiet: true });
}

/** Puts another game on the board. One that it replaces stays among the unfinished games. */
export function open(saved: SavedGame): void {
  const left = savedGame.value;
  show(saved);
  if (!isUnfinished(left) || left.id === saved.id) return;
  offerUndo(
    () => t().play.setAside,
    () => open(unfinished.all?.get(left.id) ?? left),
    { label: t().play.resume },
  );
}

/** Starts a game with the present options and any changes, from the usual start or a line's end. */
export function newGame(changes: Partial<GameOptions> = {}, from?: Line): void {
  const last = savedGame.value;
  const lost = last.opponent === 'computer' && ending.value?.winner === otherSide(last.side);
  const lostBefore = ending.value ? (lost ? last.level : undefined) : last.lostBefore;
  open({ ...newSavedGame({ ...last, ...changes }, from), lostBefore });
  saveOptions(savedGame.value);
}

/** Before the user's first move. */
export function setOptions(changes: Partial<GameOptions>): void {
  newGame(changes, givenLine(savedGame.value));
}
