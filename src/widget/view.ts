import type { Symmetry } from '../rules/symmetry.ts';
import type { BoardWords } from '../words/board.ts';

/** What is drawn on a square besides its disc. */
export interface Mark {
  label?: string;
  /** Small print under the label. */
  note?: string;
  /** Highlights the label. */
  best?: boolean;
  /** Colours the label by how good the move is. */
  tone?: 'good' | 'warn' | 'bad';
  /** Draws the label on a small disc of this colour: a move that is yet to be played. */
  disc?: 'X' | 'O';
  ring?: 'hint' | 'wrong' | 'played';
  /** Colours the square itself. */
  tint?: boolean;
  /** The mark in words, for screen readers. */
  spoken: string;
}

/** All that a board shows, and whom it tells of a click. */
export interface BoardView {
  /** Of any size. */
  position: string;
  /** Turns or mirrors the picture. Each square keeps its name, and the coordinates follow. */
  symmetry?: Symmetry;
  /** Default: English. */
  words?: BoardWords;
  /** The squares marked as legal moves. Without it, every square can be chosen. */
  legal?: readonly string[];
  /** The square of the last move. */
  last?: string;
  /** By square. */
  marks?: Readonly<Record<string, Mark>>;
  /** Shown over the board for a moment. */
  banner?: string;
  /** Hears of a square that can be chosen. */
  onSelect?: (square: string) => void;
  /** Hears of any other. */
  onIllegal?: (square: string) => void;
}
