import * as v from 'valibot';
import { checkArgument } from '../../arguments.ts';
import { RECORD_MOVES } from '../../formats/arguments.ts';
import type { GameRecord } from '../../formats/record/record.ts';
import { SIDE, type Side } from '../../rules/color.ts';
import {
  canonicalPosition,
  Game,
  parseSquare,
  SYMMETRIES,
  transformSquare,
} from '../../rules/index.ts';
import { sizeOfPosition } from '../../rules/position-text.ts';
import { createRandom } from '../../rules/random.ts';
import { splitTranscript } from '../../rules/transcript.ts';
import {
  idOf,
  moveTransformer,
  positionToPlay,
  REPERTOIRE,
  type Repertoire,
  type RepertoirePosition,
} from './repertoire.ts';

/** A move with which games left a repertoire for good. */
export interface Departure {
  /** The last position that they shared with it. */
  from: RepertoirePosition;
  /** Turned as `from` is. */
  move: string;
  /** The very records that were given. */
  games: GameRecord[];
}

/** Each square's hash key is below this, so that the runtime keeps it as a small integer. */
const KEY_RANGE = 2 ** 30;

/**
 * Where games left a repertoire, the most frequent first. For a player's own games these are what
 * was forgotten or not prepared; for masters' games, the replies that the repertoire lacks.
 */
export function findDepartures(repertoire: Repertoire, games: readonly GameRecord[]): Departure[] {
  checkArgument('repertoire', repertoire, REPERTOIRE);
  checkArgument('games', games, v.array(RECORD_MOVES));
  const [{ position: start }] = repertoire.values();
  const lengthsToTry = candidateLengths(repertoire, start);
  const departures = new Map<string, Departure>();
  /** Games share their openings, so each is replayed once. `null` is not in the repertoire. */
  const replayed = new Map<string, Departure | null>();

  function departureAfter(line: string, move: string): Departure | null {
    const game = Game.fromTranscript(line, start);
    const { position: id, symmetry } = canonicalPosition(positionToPlay(game));
    const from = repertoire.get(id);
    if (!from) return null;
    game.play(move);
    const key = id + idOf(game);
    const departure = departures.get(key) ?? {
      from,
      move: moveTransformer(symmetry, from.position)(move),
      games: [],
    };
    departures.set(key, departure);
    return departure;
  }

  function follow(record: GameRecord): void {
    const moves = splitTranscript(record.moves);
    for (const length of lengthsToTry(moves)) {
      const line = moves.slice(0, length).join('');
      if (length === moves.length) {
        if (repertoire.has(idOf(Game.fromTranscript(line, start)))) return;
        continue;
      }
      const key = line + moves[length];
      if (!replayed.has(key)) replayed.set(key, departureAfter(line, moves[length]));
      if (replayed.get(key)?.games.push(record)) return;
    }
  }

  for (const record of games) if (record.start === start) follow(record);
  return [...departures.values()].sort((a, b) => b.games.length - a.games.length);
}

/** An opponent's move that a repertoire has no answer to. */
export interface Gap {
  from: RepertoirePosition;
  /** Left out where the repertoire has the move, which leads to `from`, and then ends. */
  move?: string;
  /** How many games have it. */
  count: number;
}

/** What one colour's repertoire lacks, against some games, the most played first. */
export function findGaps(repertoire: Repertoire, games: readonly GameRecord[], color: Side): Gap[] {
  checkArgument('color', color, SIDE);
  const replies: Gap[] = [];
  const unanswered = new Map<RepertoirePosition, number>();
  for (const { from, move, games: left } of findDepartures(repertoire, games)) {
    if (from.color !== color) replies.push({ from, move, count: left.length });
    else if (from.moves.length === 0)
      unanswered.set(from, (unanswered.get(from) ?? 0) + left.length);
  }
  const ends = Array.from(unanswered, ([from, count]) => ({ from, count }));
  return [...replies, ...ends].sort((a, b) => b.count - a.count);
}

/**
 * Gives the numbers of moves after which a game may be in the repertoire, the highest first. Its
 * transcript tells which squares are filled, and only a known set of squares is worth a replay.
 */
function candidateLengths(repertoire: Repertoire, start: string): (moves: string[]) => number[] {
  const size = sizeOfPosition(start);
  const random = createRandom(1);
  const keys = Array.from({ length: size ** 2 }, () => Math.floor(random() * KEY_RANGE));
  const filled = (position: string): number[] =>
    keys.flatMap((_, square) => (position[square] === '-' ? [] : square));
  const hash = (some: number[]): number => some.reduce((sum, square) => sum ^ keys[square], 0);

  const known = new Set<number>();
  const first = filled(start);
  let longest = 0;
  for (const { position } of repertoire.values()) {
    const discs = filled(position);
    longest = Math.max(longest, discs.length - first.length);
    for (const to of SYMMETRIES) known.add(hash(discs.map((at) => transformSquare(at, to, size))));
  }

  const keyOf = new Map<string, number>();
  return (moves) => {
    const lengths = [0];
    let sum = hash(first);
    for (const [index, move] of moves.slice(0, longest).entries()) {
      if (!keyOf.has(move)) keyOf.set(move, keys[parseSquare(move, size) ?? 0]);
      sum ^= keyOf.get(move) ?? 0;
      if (known.has(sum)) lengths.push(index + 1);
    }
    return lengths.reverse();
  };
}
