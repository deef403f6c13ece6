import { type GameRecord, toRecord } from '../formats/record/record.ts';
import type { ChooseOptions } from '../player/index.ts';
import { type Opponent, OpponentError, RESIGN } from '../protocols/opponent.ts';
import {
  BLACK,
  type Color,
  colorName,
  finalScore,
  type Game,
  PASS,
  quote,
  WHITE,
} from '../rules/index.ts';
import { equalTime, type Times } from './equal-time.ts';

export interface MatchOptions {
  player: { chooseMove(game: Game, options: ChooseOptions): Promise<{ move: string }> };
  opponent: Opponent;
  /** Each is played twice, first with flipline as Black. */
  openings: Iterable<Game> | AsyncIterable<Game>;
  games: number;
  /** Holds flipline to the opponent's thinking time, in place of the player's own limits. */
  equalTime?: boolean;
  signal?: AbortSignal;
}

export interface MatchGame {
  game: Game;
  /** flipline's colour. */
  color: Color;
  /** flipline's lead in discs. If the opponent resigned, it is the whole board. */
  margin: number;
  resigned: boolean;
  seconds: Times;
}

type TimeLimit = (present: Times) => ChooseOptions;

/** Plays a match and yields each game as it ends. A fault of the opponent's is thrown, not scored. */
export async function* playMatch(options: MatchOptions): AsyncGenerator<MatchGame> {
  const total = { own: 0, opponent: 0 };
  let games = 0;
  const timeLimit: TimeLimit = (present) =>
    options.equalTime ? equalTime(games, total, present) : {};

  for await (const opening of options.openings) {
    for (const color of [BLACK, WHITE] as const) {
      const game = opening.clone();
      const played = await playGame(game, color, timeLimit, options).catch((error) => {
        throw error instanceof OpponentError ? placeFault(error, games + 1, game) : error;
      });
      total.own += played.seconds.own;
      total.opponent += played.seconds.opponent;
      yield played;
      if (++games === options.games) return;
    }
  }
}

async function playGame(
  game: Game,
  color: Color,
  timeLimit: TimeLimit,
  { player, opponent, signal }: MatchOptions,
): Promise<MatchGame> {
  const seconds = { own: 0, opponent: 0 };

  async function timed<T>(side: keyof Times, think: () => Promise<T>): Promise<T> {
    const began = performance.now();
    const answer = await think();
    seconds[side] += (performance.now() - began) / 1000;
    return answer;
  }

  await opponent.newGame();
  while (!game.isOver) {
    if (game.mustPass) {
      game.play(PASS);
    } else if (game.turn === color) {
      const limits = { ...timeLimit(seconds), signal };
      game.play((await timed('own', () => player.chooseMove(game, limits))).move);
    } else {
      await opponent.follow(game);
      const move = await timed('opponent', () => opponent.think(game));
      if (move === RESIGN) return { game, color, margin: game.size ** 2, resigned: true, seconds };
      if (!game.legalMoves().includes(move)) {
        throw new OpponentError(
          'illegal-move',
          `the opponent played the illegal move ${quote(move)}`,
        );
      }
      game.play(move);
    }
  }
  return { game, color, margin: finalScore(game.board, color), resigned: false, seconds };
}

function placeFault(fault: OpponentError, number: number, game: Game): OpponentError {
  const moves = game.transcript && ` (moves so far: ${game.transcript})`;
  return new OpponentError(fault.code, `game ${number}: ${fault.message}${moves}`, {
    cause: fault,
  });
}

/** A game as a record, ready to be saved. */
export function toMatchRecord({ game, color, resigned }: MatchGame, opponent: string): GameRecord {
  const [black, white] = color === BLACK ? ['flipline', opponent] : [opponent, 'flipline'];
  const result = resigned ? { text: 'resigned', winner: colorName(color), score: null } : null;
  return toRecord(game, { black, white, event: 'flipline match', result });
}
