// Proofs that were made ahead of time, for positions that would take too long during a game.

import { Game } from '../../rules/game.ts';
import { canonicalPosition, invertSymmetry, transformMove } from '../../rules/symmetry.ts';
import type { ScoredMove } from '../types.ts';

const VERSION = 1;

/** A position's score for the side to move, and perfect play from there to the end. */
export interface Proof {
  readonly score: number;
  readonly pv: readonly string[];
}

/** Each position is held once for its eight images. */
export class SolvedOpenings {
  /** By position: the score, then the line, with spaces between. */
  #proofs = new Map<string, string>();

  /** Reads the JSON that `encode` writes. */
  static decode(bytes: Uint8Array): SolvedOpenings {
    const { version, proofs } = JSON.parse(new TextDecoder().decode(bytes));
    if (version !== VERSION) throw new Error(`this is no table of openings of version ${VERSION}`);
    const openings = new SolvedOpenings();
    openings.#proofs = new Map(Object.entries(proofs));
    return openings;
  }

  encode(): string {
    const proofs = Object.fromEntries([...this.#proofs].sort());
    return `${JSON.stringify({ version: VERSION, proofs }, null, 2)}\n`;
  }

  get size(): number {
    return this.#proofs.size;
  }

  add(game: Game, { score, pv }: Proof): void {
    const { position, symmetry } = canonicalPosition(game.position);
    const line = pv.map((move) => transformMove(move, symmetry, game.size));
    this.#proofs.set(position, [score, ...line].join(' '));
  }

  find(game: Game): Proof | undefined {
    const { position, symmetry } = canonicalPosition(game.position);
    const held = this.#proofs.get(position);
    if (!held) return undefined;
    const back = invertSymmetry(symmetry);
    const [score, ...line] = held.split(' ');
    return { score: Number(score), pv: line.map((move) => transformMove(move, back, game.size)) };
  }

  /** The moves that are proved: by the position's own line, or by the position that each leaves. */
  moves({ position, empties }: Game): ScoredMove[] {
    const game = new Game(position);
    const own = this.find(game);
    return game.legalMoves().flatMap((move): ScoredMove[] => {
      game.play(move);
      const next = this.find(game);
      game.undo();
      const proof =
        own?.pv[0] === move ? own : next && { score: 0 - next.score, pv: [move, ...next.pv] };
      return proof
        ? [
            {
              move,
              score: proof.score,
              margin: 0,
              kind: 'exact',
              depth: empties,
              pv: [...proof.pv],
            },
          ]
        : [];
    });
  }
}
