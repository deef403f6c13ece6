/**
 * Why a move is worse than the best one: a fact that can be checked on the board. `played` and
 * `best` are one count, taken after each of the two moves. A `line` starts with the move that was
 * played and a `bestLine` with the best one; both have their passes written out.
 */
export type Reason =
  /** `line` ends with the opponent taking the corner `square`. */
  | { kind: 'corner'; square: string; line: string[] }
  /** `bestLine` ends with the mover taking the corner `square`. */
  | { kind: 'missedCorner'; square: string; bestLine: string[] }
  /** The move touches the empty `corner`: diagonally (X), or along the edge (C). */
  | { kind: 'xSquare' | 'cSquare'; corner: string }
  /** The opponent's legal moves. */
  | { kind: 'mobility'; played: number; best: number }
  /** The mover's legal moves at the end of each line, after the opponent's reply. */
  | { kind: 'fewMoves'; played: number; best: number; line: string[]; bestLine: string[] }
  /** The turned discs that touch an empty square. `squares` are those of the move played. */
  | { kind: 'frontier'; played: number; best: number; squares: string[] }
  /** `line` ends with the opponent playing `square`, on an edge between two of the mover's discs. */
  | { kind: 'wedge'; square: string; line: string[] }
  /**
   * The discs that run unbroken along an edge from a corner, at the end of each line: the
   * opponent's for `stable`, the mover's for `missedStable`. `squares` is the larger set.
   */
  | {
      kind: 'stable' | 'missedStable';
      played: number;
      best: number;
      squares: string[];
      line: string[];
      bestLine: string[];
    }
  /** Of the empty region `squares`, the opponent fills the last in `line`, the mover in `bestLine`. */
  | { kind: 'parity'; squares: string[]; line: string[]; bestLine: string[] }
  /** `line` ends with the mover passing, or with the mover's last disc gone. */
  | { kind: 'pass' | 'wipeout'; line: string[] }
  /** `bestLine` ends with the opponent's last disc gone. */
  | { kind: 'missedWipeout'; bestLine: string[] };
