import * as v from 'valibot';
import { checkArgument, NUMBER, POSITION } from '../../arguments.ts';
import { RECORDS } from '../../formats/arguments.ts';
import { type GameRecord, yearOf } from '../../formats/record/record.ts';
import { outcomeOf } from '../../formats/record/result.ts';
import type { Side } from '../../rules/color.ts';
import { colorName, Game, PASS, transformMove, transformPosition } from '../../rules/index.ts';
import { splitTranscript } from '../../rules/transcript.ts';
import { checkRecord } from '../arguments.ts';
import { Counts, type ExploredMove, type Results } from './counts.ts';
import { type GameFilter, GameSelector } from './game-filter.ts';
import { findOpening, type Opening } from './openings.ts';
import { PositionFinder, type Sighting } from './position-finder.ts';

/** A game that reached the position. */
export interface FoundGame {
  /** The very record that was given. */
  record: GameRecord;
  /** Its first position and its moves, turned to the asker's orientation. */
  start: string;
  moves: string;
  /** How many of those moves lead to the position. */
  played: number;
  /** The next one, or `null` if the record ends there. */
  move: string | null;
}

/** What a collection of games knows of a position. */
export interface Exploration extends Results {
  position: string;
  /** The side that plays `moves`: the other one, if the side to move must pass. */
  color: Side;
  opening: Opening | null;
  /** The most played first. */
  moves: ExploredMove[];
  /** Some of the games: the latest year first, and within a year the last given. */
  found: FoundGame[];
  /** Given a `player`: the games in which they had each colour, which the other fields add up. */
  byColor?: Record<Side, Results & { moves: ExploredMove[] }>;
}

/** Which games `exploreGames` counts and lists. */
export interface ExploreOptions extends GameFilter {
  /** How many games to list in `found`. Default: 10. */
  list?: number;
}

const DEFAULT_LISTED = 10;

/** What was played in a position and with what results, under symmetry and transposition. */
export function exploreGames(
  games: Iterable<GameRecord>,
  position: string | Game = new Game(),
  options: ExploreOptions = {},
): Exploration {
  checkArgument('games', games, RECORDS);
  checkArgument('position', position, POSITION);
  checkArgument('options', options, v.object({ list: v.optional(NUMBER) }));
  const explorer = new Explorer(position, options);
  for (const record of games) {
    checkRecord('each game', record);
    explorer.add(record);
  }
  return explorer.result();
}

interface Candidate extends Sighting {
  readonly record: GameRecord;
  readonly year: number;
  readonly order: number;
}

/** Takes games one at a time and keeps only counts and the few that it will list. */
export class Explorer {
  readonly #about: Pick<Exploration, 'position' | 'color' | 'opening'>;
  readonly #size: number;
  readonly #finder: PositionFinder;
  readonly #selector: GameSelector;
  readonly #listed: number;
  #counts = noCounts();
  #candidates: Candidate[] = [];

  constructor(source: string | Game, options: ExploreOptions) {
    const game = typeof source === 'string' ? new Game(source) : source.clone();
    const { position } = game;
    if (game.mustPass) game.play(PASS);
    this.#about = { position, color: colorName(game.turn), opening: findOpening(game) };
    this.#size = game.size;
    this.#finder = new PositionFinder(game);
    this.#selector = new GameSelector(options);
    this.#listed = Math.max(0, options.list ?? DEFAULT_LISTED);
  }

  /** Whether a game passes the filter. A name that fits better than all before starts the count anew. */
  wants(game: Pick<GameRecord, 'black' | 'white' | 'date'>): boolean {
    if (this.#selector.see(game)) [this.#counts, this.#candidates] = [noCounts(), []];
    return this.#selector.keeps(game);
  }

  add(record: GameRecord): void {
    const sighting = this.wants(record) && this.#finder.find(record);
    if (!sighting) return;
    const { winner } = outcomeOf(record);
    const move = this.#nextMove(record, sighting);
    this.#counts.all.add(move, winner);
    const { player } = this.#selector;
    if (player) this.#counts[player.means(record.black) ? 'black' : 'white'].add(move, winner);
    const order = this.#counts.all.games;
    const candidate = { record, year: yearOf(record) ?? 0, order, ...sighting };
    if (this.#candidates.push(candidate) > 2 * this.#listed) this.#candidates = this.#latest();
  }

  result(): Exploration {
    const found = this.#latest().map((candidate) => this.#turned(candidate));
    const [all, black, white] = Object.values(this.#counts).map((counts) =>
      counts.result(this.#about.position),
    );
    const byColor = this.#selector.player && { byColor: { black, white } };
    return { ...this.#about, ...all, found, ...byColor };
  }

  #latest(): Candidate[] {
    const latestFirst = (a: Candidate, b: Candidate): number =>
      b.year - a.year || b.order - a.order;
    return this.#candidates.sort(latestFirst).slice(0, this.#listed);
  }

  #nextMove({ moves }: GameRecord, { offset, symmetry }: Sighting): string | null {
    const [move] = splitTranscript(moves.slice(offset, offset + 3));
    if (!move) return null;
    return symmetry === 0 ? move : transformMove(move, symmetry, this.#size);
  }

  #turned(candidate: Candidate): FoundGame {
    const { record, symmetry, played } = candidate;
    return {
      record,
      start: transformPosition(record.start, symmetry),
      moves: splitTranscript(record.moves)
        .map((move) => transformMove(move, symmetry, this.#size))
        .join(''),
      played,
      move: this.#nextMove(record, candidate),
    };
  }
}

function noCounts(): Record<'all' | 'black' | 'white', Counts> {
  return { all: new Counts(), black: new Counts(), white: new Counts() };
}
