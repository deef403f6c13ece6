import * as v from 'valibot';
import { checkArgument, TEXT, withMethods } from '../arguments.ts';
import type { Choice, Player } from '../player/types.ts';
import { colorName, otherSide, SIDE, type Side } from '../rules/color.ts';
import type { Ending } from '../rules/ending.ts';
import { RulesError } from '../rules/errors.ts';
import { Game } from '../rules/game.ts';
import { PASS } from '../rules/square.ts';
import { PLAY_STATE, type PlaySetup, type PlayState, type Seat } from './state.ts';

/** How another copy of a game stands to this one. Only `next` is simply the remote seat's turn. */
export type Comparison = 'same' | 'behind' | 'next' | 'ahead' | 'different';

const NOW = v.number();
const PLAYER = withMethods('a player', 'chooseMove');

/**
 * A game between two seats, with clocks, undo and resigning. It passes for a side with no move.
 *
 * A controller never changes: each action returns the next one. It has no timer either. Where time
 * matters it is given as `now`, in milliseconds from any fixed moment.
 */
export class GameController {
  /** The board, to read from. */
  readonly game: Game;
  readonly #state: PlayState;
  /** Who made each of the moves. */
  readonly #movers: Side[];
  /** When the clock was started, while it runs. */
  #since?: number;

  /** A new game, or a saved one. Its clock stands still until `startClock`. */
  constructor(setup: PlaySetup) {
    checkArgument('setup', setup, PLAY_STATE);
    const state = v.parse(PLAY_STATE, setup);
    this.game = new Game(state.start);
    const played = state.moves.map((move) => this.game.play(move));
    const squares = played.filter(({ move }) => move !== PASS);
    if (this.game.mustPass) this.game.play(PASS);
    this.#movers = squares.map(({ color }) => colorName(color));
    this.#state = { ...state, moves: squares.map(({ move }) => move) };
  }

  /** The side to move. */
  get turn(): Side {
    return colorName(this.game.turn);
  }

  /** The seat that the game waits for, or `undefined` once it has ended. */
  get waitingFor(): Seat | undefined {
    return this.ending ? undefined : this.#state.seats[this.turn];
  }

  /** How the game ended, or `undefined` while it goes on. */
  get ending(): Ending | undefined {
    const { outOfTime, resigned } = this.#state;
    const { result } = this.game;
    if (result) {
      const winner = result.winner && colorName(result.winner);
      return { by: 'discs', winner, margin: Math.abs(result.score) };
    }
    if (outOfTime) return { by: 'time', winner: otherSide(outOfTime) };
    return resigned && { by: 'resignation', winner: otherSide(resigned) };
  }

  /** The index among the moves of the last that a person here chose, or -1. */
  get lastChosen(): number {
    const { dealt, seats } = this.#state;
    return this.#movers.findLastIndex((side, index) => index >= dealt && seats[side] === 'person');
  }

  /** Whether there is something to take back. There never is against a remote seat. */
  get canUndo(): boolean {
    const { seats, resigned } = this.#state;
    if (Object.values(seats).includes('remote')) return false;
    return this.lastChosen >= 0 || resigned !== undefined;
  }

  /** Plays a square for the side to move. A move that comes too late loses on time instead. */
  play(move: string, now = 0): GameController {
    checkArgument('move', move, TEXT);
    if (this.ending) throw new RulesError('illegal-move', 'the game is already over');
    const checked = this.checkClock(now);
    if (checked.ending) return checked;
    const { moves, times, clock, turnTime } = this.save(now);
    const changes = { moves: [...moves, move], times: clock ? [...times, turnTime] : [] };
    return this.#with({ ...changes, turnTime: 0 }, this.#since === undefined ? undefined : now);
  }

  /** Asks a player for its move, telling it the time that it has. The move is not played. */
  choose(
    player: Pick<Player, 'chooseMove'>,
    now = 0,
    signal: AbortSignal | undefined = undefined,
  ): Promise<Choice> {
    checkArgument('player', player, PLAYER);
    const clock = this.timeLeft(this.turn, now);
    return player.chooseMove(this.game, { signal, clock, increment: this.#state.clock?.increment });
  }

  /**
   * Takes back a resignation, or else a person's last move with the replies to it and the time that
   * they took. The clock then stands still.
   */
  undo(): GameController {
    if (!this.canUndo) return this;
    const { moves, times, dealt, resigned } = this.#state;
    if (resigned) return this.#with({ resigned: undefined });
    return this.#with({
      moves: moves.slice(0, this.lastChosen),
      times: times.slice(0, this.lastChosen - dealt),
      turnTime: 0,
      outOfTime: undefined,
    });
  }

  /** The person here gives up. Of two people here, it is the one to move. */
  resign(now = 0): GameController {
    const checked = this.checkClock(now);
    if (checked.ending) return checked;
    const resigned = this.waitingFor === 'person' ? this.turn : otherSide(this.turn);
    return this.#with({ ...this.save(now), resigned });
  }

  /** A side's seconds, or `undefined` in a game without clocks. */
  timeLeft(side: Side, now = 0): number | undefined {
    checkArgument('side', side, SIDE);
    const { clock, times, dealt, turnTime, outOfTime } = this.save(now);
    if (!clock) return undefined;
    if (outOfTime === side) return 0;
    let left = clock.seconds - (side === this.turn ? turnTime : 0);
    for (const [index, mover] of this.#movers.slice(dealt).entries()) {
      if (mover === side) left += clock.increment - (times[index] ?? 0);
    }
    return Math.max(0, left);
  }

  /** Runs the clock of the side to move, and from then on that of whoever is to move. */
  startClock(now: number): GameController {
    checkArgument('now', now, NOW);
    return this.#state.clock && !this.ending ? this.#with({}, this.#since ?? now) : this;
  }

  stopClock(now: number): GameController {
    const state = this.save(now);
    return this.#since === undefined ? this : this.#with(state);
  }

  /** Ends the game if the side to move has run out of time. Otherwise it returns this controller. */
  checkClock(now: number): GameController {
    const isOut = this.timeLeft(this.turn, now) === 0 && !this.ending;
    return isOut ? this.#with({ outOfTime: this.turn }) : this;
  }

  /**
   * Compares a copy of this game that came from elsewhere. It is `next` if all that it adds was done
   * by the remote seat, and `ahead` if it adds anything else.
   */
  compare(copy: GameController): Comparison {
    checkArgument('copy', copy, withMethods('a controller', 'compare'));
    const [ours, theirs] = [this.#actions(), copy.#actions()];
    const agree = ours.every(({ did }, i) => i >= theirs.length || did === theirs[i].did);
    if (!agree || copy.game.start !== this.game.start) return 'different';
    if (theirs.length <= ours.length) return theirs.length === ours.length ? 'same' : 'behind';
    const added = theirs.slice(ours.length);
    return added.every(({ side }) => this.#state.seats[side] === 'remote') ? 'next' : 'ahead';
  }

  /** Plain data from which the constructor makes this game again, with the time used up to `now`. */
  save(now = 0): PlayState {
    checkArgument('now', now, NOW);
    const running = this.#since === undefined ? 0 : Math.max(0, now - this.#since) / 1000;
    return { ...this.#state, turnTime: this.#state.turnTime + running };
  }

  /** The moves, and then a resignation. */
  #actions(): { side: Side; did: string }[] {
    const { moves, resigned } = this.#state;
    const played = moves.map((did, index) => ({ side: this.#movers[index], did }));
    return resigned ? [...played, { side: resigned, did: `${resigned} resigns` }] : played;
  }

  #with(changes: Partial<PlayState>, since?: number): GameController {
    const next = new GameController({ ...this.#state, ...changes });
    next.#since = next.ending ? undefined : since;
    return next;
  }
}
