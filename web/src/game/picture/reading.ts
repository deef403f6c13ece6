// One picture's reading, and the user's corrections to it.
import { signal } from '@preact/signals';
import { wrap } from 'comlink';
import { parseSquare, transformMove, transformPosition } from 'flipline';
import type { Grid, PictureErrorCode, Scan } from 'flipline/picture';
import type { ScanInWorker } from './worker.ts';

export type Failure = PictureErrorCode | 'failed';

const NEXT_DISC: Record<string, string> = { '-': 'X', X: 'O', O: '-' };
/** The symmetry that takes h1 to a1. */
const QUARTER_TURN = 5;
const FIRST_CORNERS: Grid['corners'] = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
];

export class Reading {
  readonly scan = signal<Scan | undefined>(undefined);
  readonly failure = signal<Failure | undefined>(undefined);
  readonly busy = signal(false);
  readonly #file: File;
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #ask = wrap<ScanInWorker>(this.#worker);
  #asked = 0;
  #chosenTurn: string | undefined;

  constructor(file: File) {
    this.#file = file;
    this.#worker.onerror = () => this.#show('failed');
    void this.read();
  }

  /** Finds the board, or reads it where the user says that it is. Corrections start afresh. */
  async read(grid?: Grid): Promise<void> {
    const asked = ++this.#asked;
    this.busy.value = true;
    if (grid) this.#change({ grid });
    const answer = await this.#ask(this.#file, grid).catch((): Failure => 'failed');
    if (asked === this.#asked) this.#show(answer);
  }

  /** For a picture in which no board was found. */
  placeByHand(): Promise<void> {
    return this.read({ size: 8, corners: FIRST_CORNERS });
  }

  /** Empty becomes black, black white, and white empty. */
  correct(square: string): void {
    const { position, doubtful, grid } = this.scan.value as Scan;
    const index = parseSquare(square, grid.size) ?? 0;
    this.#change({
      position: [...position].with(index, NEXT_DISC[position[index]]).join(''),
      doubtful: doubtful.filter((other) => other !== square),
    });
  }

  chooseTurn(turn: string): void {
    this.#chosenTurn = turn;
    this.#change({ position: (this.scan.value as Scan).position.slice(0, -1) + turn });
  }

  /** Makes the next corner a1, for a board that was photographed from another side. */
  turnBoard(): void {
    const { position, doubtful, grid } = this.scan.value as Scan;
    const { size, corners } = grid;
    this.#change({
      position: transformPosition(position, QUARTER_TURN),
      doubtful: doubtful.map((square) => transformMove(square, QUARTER_TURN, size)),
      grid: { size, corners: [...corners.slice(1), corners[0]] },
    });
  }

  close(): void {
    this.#worker.terminate();
  }

  #show(answer: Scan | Failure): void {
    const failed = typeof answer === 'string';
    this.busy.value = false;
    this.failure.value = failed ? answer : undefined;
    this.scan.value = failed ? undefined : answer;
    if (!failed && this.#chosenTurn) this.chooseTurn(this.#chosenTurn);
  }

  #change(change: Partial<Scan>): void {
    if (this.scan.value) this.scan.value = { ...this.scan.value, ...change };
  }
}
