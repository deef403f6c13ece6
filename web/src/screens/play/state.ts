import { batch, computed, type Signal, signal } from '@preact/signals';
import type { GameController } from 'flipline/play';
import type { Line } from '../../game/line.ts';
import { showBoard } from '../../game/show-board.ts';
import { withdrawGame } from '../../game-store/page/games.ts';
import { t } from '../../i18n/play.ts';
import { withdraw } from '../../state/notices.ts';
import { offerUndo } from '../../state/undo.ts';
import { newId } from '../../storage/database.ts';
import { cue } from './feedback.ts';
import {
  gameToResume,
  keepNext,
  loadTabsGame,
  saveTabsGame,
  setAside,
  unfinished,
} from './keeping.ts';
import { type GameOptions, loadOptions, saveOptions } from './options.ts';
import {
  controllerOf,
  givenLine,
  hasBegun,
  isUnfinished,
  newSavedGame,
  ownSide,
  ratingAtStake,
  type SavedGame,
  withAction,
} from './saved-game.ts';
import { followTabs, inCharge, tellTabs } from './tabs.ts';

const tabsGame = loadTabsGame();

export const savedGame = signal(tabsGame ?? newSavedGame(loadOptions()));
export const controller = computed(() => controllerOf(savedGame.value));
export const game = computed(() => controller.value.game);
export const ending = computed(() => controller.value.ending);
export const begun = computed(() => hasBegun(savedGame.value));

/** The same game, with its clock started and stopped. That must not restart a search, as a move does. */
export const timed = signal(controller.value);

export const dealing = computed(() => {
  const { opponent, opening, dealt, playedOn } = savedGame.value;
  return opponent !== 'remote' && opening === 'balanced' && dealt === 0 && !playedOn;
});

export const usersTurn = computed(() => !dealing.value && controller.value.waitingFor === 'person');

const turnStates: Signal<unknown>[] = [];

/** A signal that is emptied whenever the game on the board changes. */
export function forThisTurn<T>(): Signal<T | undefined> {
  const state = signal<T | undefined>(undefined);
  turnStates.push(state);
  return state;
}

/** Whether this tab runs the clocks and the computer. Before the first move no other shares the game. */
export const runsHere = computed(() => inCharge.value || !begun.value);

/** The game with the time that the present turn has taken. */
export function gameNow(): SavedGame {
  return withAction(savedGame.peek(), timed.peek(), performance.now());
}

/** Settles once this tab has taken up its game. */
export const resumed = resume(savedGame.value);

async function resume(first: SavedGame): Promise<void> {
  const last = await gameToResume(tabsGame);
  const now = savedGame.value;
  // A rated opponent can open the blank game before the database has answered.
  const isUntouched = now.id === first.id && (now.changed === first.changed || !hasBegun(now));
  if (last && last !== first && isUntouched) show(last);
  followTabs(gameNow, show);
  if (!document.hidden) tellTabs(gameNow());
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
  show(keepNext(savedGame.value, { ...gameNow(), ...changes }));
  tellTabs(savedGame.value);
  saveOptions(savedGame.value);
}

/** Takes an action of the controller, at this moment. */
export function act(
  action: (controller: GameController, now: number) => GameController,
  changes: Partial<SavedGame> = {},
): void {
  withdraw('link');
  const now = performance.now();
  const sent = savedGame.value.opponent === 'remote' ? false : undefined;
  change(withAction({ ...savedGame.value, sent, ...changes }, action(timed.peek(), now), now));
  if (ending.value) cue(ending.value.winner === ownSide(savedGame.value) ? 'win' : 'end');
}

/** From now on the game does not count towards the user's rating. */
export function noteHelp(): void {
  if (savedGame.value.unaided) change({ unaided: false });
}

/** `drawn` is given for a move that came from a sparring partner's games. */
export function play(move: string, drawn?: { played: number; games: number }): void {
  const { moves, sparred } = savedGame.value;
  const note = drawn && { at: moves.length, played: drawn.played, games: drawn.games };
  const isOwn = usersTurn.value;
  act((controller, now) => controller.play(move, now), note && { sparred: [...sparred, note] });
  if (!ending.value) cue(isOwn ? 'ownMove' : 'otherMove');
}

export const counts = computed(() =>
  Boolean(savedGame.value.unaided && ratingAtStake(savedGame.value)),
);

/** A result that has moved the user's rating is final. */
export const mayTakeBack = computed(
  () => controller.value.canUndo && !(ending.value && counts.value),
);

/** Takes back the user's last move, with any replies to it. A game that had ended leaves Games. */
export function takeBack(): void {
  const before = { ...gameNow(), unaided: false };
  const move = before.moves[controller.value.lastChosen];
  const withdrawn = ending.value && withdrawGame(before.id);
  act((controller) => controller.undo(), { unaided: false });
  const after = savedGame.value;
  async function restore(): Promise<void> {
    const now = savedGame.value;
    const untouched = now.id === after.id && now.moves.join() === after.moves.join();
    if (!untouched) open({ ...before, id: newId() });
    // The game comes back with its review and its cards.
    else await (await withdrawn)?.();
    change(before);
  }
  const text = (): string => (before.resigned ? t().play.playsOn : t().play.tookBack(move));
  offerUndo(text, restore, { quiet: true });
}

/** Puts another game on the board. One that it replaces stays among the unfinished games. */
export function open(saved: SavedGame): void {
  const left = gameNow();
  withdraw('link');
  show(saved);
  tellTabs(saved);
  if (!isUnfinished(left) || left.id === saved.id) return;
  const kept = setAside(left);
  offerUndo(
    () => t().play.setAside,
    () => takeUp(unfinished.all?.get(kept.id) ?? kept),
    { label: t().play.resume },
  );
}

/** Opens a game that the user has picked, and brings them to its board. */
export function takeUp(saved: SavedGame): void {
  open(saved);
  showBoard();
}

/** Starts a game with the present options and any changes, from the usual start or a line's end. */
export function newGame(changes: Partial<GameOptions> = {}, from?: Line): void {
  open(newSavedGame({ ...savedGame.value, ...changes }, from));
  saveOptions(savedGame.value);
}

/** Before the user's first move. */
export function setOptions(changes: Partial<GameOptions>): void {
  newGame(changes, givenLine(savedGame.value));
}
