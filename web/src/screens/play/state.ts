import { batch, computed, signal } from '@preact/signals';
import { type GameRecord, toRecord } from 'flipline/formats';
import { balancedOpening, createPlayer } from 'flipline/player';
import { extend, playedMoves, replay, type Side, sideOf } from '../../game/line.ts';
import { withNames } from '../../game/names.ts';
import { t } from '../../i18n/play.ts';
import { computerTags } from '../../library/computer-game.ts';
import { keepGame } from '../../library/games.ts';
import { think, unhurried } from '../../state/engine.ts';
import { offerUndo } from '../../state/undo.ts';
import {
  type GameOptions,
  loadGame,
  newSavedGame,
  type SavedGame,
  saveGame,
} from './saved-game.ts';

/** The highest levels would think for minutes on a phone. */
const LONGEST_THOUGHT_S = 10;
const HINT_LIMITS = { level: 16, time: 2 };

export const savedGame = signal(loadGame());
export const game = computed(() => replay(savedGame.value));

export const hintWanted = signal(false);
export const hint = signal<string | undefined>(undefined);

const isUsers = (side: Side): boolean =>
  savedGame.value.opponent === 'person' || savedGame.value.side === side;

export const dealing = computed(
  () => savedGame.value.opening === 'balanced' && savedGame.value.dealt === 0,
);

export const usersTurn = computed(
  () => !dealing.value && !game.value.isOver && isUsers(sideOf(game.value.turn)),
);

/** The index of the last move that a person chose, or -1. */
const lastChosen = computed(() =>
  playedMoves(game.value).findLastIndex(
    ({ side }, index) => index >= savedGame.value.dealt && isUsers(side),
  ),
);

export const begun = computed(() => lastChosen.value >= 0);

export const names = computed(() => withNames(record()));

export function record(): GameRecord {
  const { opponent, side, level } = savedGame.value;
  // Swedish dates are ISO dates, in the local time zone.
  const date = new Date(savedGame.value.changed).toLocaleDateString('sv');
  return toRecord(game.value, {
    ...(opponent === 'computer' && { tags: computerTags({ side, level }) }),
    date,
    ...(savedGame.value.dealt > 0 && { xot: true }),
  });
}

function change(next: SavedGame): void {
  const previous = savedGame.value;
  batch(() => {
    savedGame.value = { ...next, changed: Date.now() };
    hintWanted.value = false;
    hint.value = undefined;
  });
  saveGame(savedGame.value, previous, begun.value);
}

export function play(move: string): void {
  change(extend(savedGame.value, move));
  if (game.value.isOver) void keepGame(savedGame.value.id, record());
}

/** Takes back the user's last move, with any replies to it. */
export function undo(): void {
  change({ ...savedGame.value, moves: savedGame.value.moves.slice(0, lastChosen.value) });
}

export function setOptions(options: Partial<GameOptions>): void {
  change(newSavedGame({ ...savedGame.value, ...options }));
}

export function setLevel(level: number): void {
  change({ ...savedGame.value, level });
}

export function newGame(): void {
  const abandoned = savedGame.value;
  if (begun.value && !game.value.isOver) {
    offerUndo(
      () => t().play.abandoned,
      () => change(abandoned),
      { label: t().play.resume },
    );
  }
  setOptions({});
}

/** Whatever the engine owes the game on the board: its random start, a reply or a hint. */
export function runEngine(): (() => void) | undefined {
  const now = savedGame.value;
  const position = game.value;
  if (dealing.value) {
    return think(
      ({ engine, signal }) => balancedOpening(engine, { signal }),
      (moves) => change({ ...now, moves, dealt: moves.length }),
    );
  }
  if (position.isOver) return undefined;
  if (!usersTurn.value) {
    return think(async ({ engine, book, signal }) => {
      const player = await createPlayer({
        engine,
        book,
        level: now.level,
        time: LONGEST_THOUGHT_S,
      });
      const reply = await unhurried(player.chooseMove(position, { signal }), position);
      return reply.move;
    }, play);
  }
  if (!hintWanted.value) return undefined;
  return think(
    async ({ engine, book, signal }) => {
      const player = await createPlayer({ engine, book, bookLoss: 0, ...HINT_LIMITS });
      return player.chooseMove(position, { signal });
    },
    ({ move }) => {
      hint.value = move;
    },
  );
}
