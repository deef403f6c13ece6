import { batch, computed, type Signal, signal } from '@preact/signals';
import { otherSide } from 'flipline';
import type { GameController } from 'flipline/play';
import type { Line } from '../../game/line.ts';
import { t } from '../../i18n/play.ts';
import { offerUndo } from '../../state/undo.ts';
import { newId } from '../../storage/database.ts';
import { keepNext, lastPlayed, loadTabsGame, saveTabsGame, unfinished } from './keeping.ts';
import { type GameOptions, loadOptions, saveOptions } from './options.ts';
import {
  controllerOf,
  givenLine,
  hasBegun,
  isUnfinished,
  newSavedGame,
  type SavedGame,
  withAction,
} from './saved-game.ts';

const tabsGame = loadTabsGame();

export const savedGame = signal(tabsGame ?? newSavedGame(loadOptions()));
export const controller = computed(() => controllerOf(savedGame.value));
export const game = computed(() => controller.value.game);
export const ending = computed(() => controller.value.ending);
export const begun = computed(() => hasBegun(savedGame.value));

/** The same game, with its clock started and stopped. That must not restart a search, as a move does. */
export const timed = signal(controller.value);

export const dealing = computed(() => {
  const { opening, dealt, playedOn } = savedGame.value;
  return opening === 'balanced' && dealt === 0 && !playedOn;
});

export const usersTurn = computed(() => !dealing.value && controller.value.waitingFor === 'person');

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
    timed.value = controller.value;
  });
}

/** Changes the game on the board. */
export function change(changes: Partial<SavedGame>): void {
  show(keepNext(savedGame.value, { ...savedGame.value, ...changes }));
  saveOptions(savedGame.value);
}

/** Takes an action of the controller, at this moment. */
export function act(
  action: (controller: GameController, now: number) => GameController,
  changes: Partial<SavedGame> = {},
): void {
  const now = performance.now();
  change(withAction({ ...savedGame.value, ...changes }, action(timed.peek(), now), now));
}

/** `drawn` is given for a move that came from a sparring partner's games. */
export function play(move: string, drawn?: { played: number; games: number }): void {
  const { moves, sparred } = savedGame.value;
  const note = drawn && { at: moves.length, played: drawn.played, games: drawn.games };
  act((controller, now) => controller.play(move, now), note && { sparred: [...sparred, note] });
}

/** Takes back the user's last move, with any replies to it. */
export function takeBack(): void {
  const before = savedGame.value;
  const kept = controller.value.lastChosen;
  act((controller) => controller.undo());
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
