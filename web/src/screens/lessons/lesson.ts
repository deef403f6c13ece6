export type Text = Record<'en' | 'ja', string>;

/** One question. The learner has Black. */
export interface Step {
  /** The rows, from the top, with spaces between them. */
  board: string;
  /** What makes a move right. Without it, the move must be the one that the engine finds best. */
  goal?: 'any' | 'turnMost' | 'forcePass';
  answers: string[];
  /** Squares that the question is about. */
  marked?: string[];
  /** The moves that are played out after the answer. */
  sequel?: string[];
  question: Text;
  /** After a wrong move. A step in which every legal move is right has none. */
  clue?: Text;
  /** After the right move. */
  moral: Text;
}

export interface Lesson {
  /** Stored, and part of the address. */
  id: string;
  title: Text;
  steps: Step[];
}

export function positionOf({ board }: Step): string {
  return `${board.replaceAll(' ', '')} X`;
}
