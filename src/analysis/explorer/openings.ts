import { checkArgument, POSITION } from '../../arguments.ts';
import {
  Game,
  makePosition,
  parsePosition,
  SYMMETRIES,
  transformPosition,
} from '../../rules/index.ts';
import { OPENING_LINES } from './opening-lines.ts';

/** A well-known opening. */
export interface Opening {
  name: { en: string; ja: string };
  /** Its usual order of moves, from f5. */
  line: string;
}

export const LONGEST_OPENING = Math.max(...OPENING_LINES.map(([line]) => line.length / 2));

/** Each named position, in all its orientations. Built when first needed. */
let named: Map<string, (typeof OPENING_LINES)[number]> | undefined;

/**
 * The last named position that a game went through, or the name of one position given as text.
 * Positions are compared, not moves, so mirrored and transposed lines are found.
 */
export function findOpening(source: Game | string): Opening | null {
  checkArgument('game', source, POSITION);
  if (typeof source === 'string') return nameOf(makePosition(parsePosition(source)));
  const game = new Game(source.start);
  let opening = nameOf(game.position);
  for (const { move } of source.history.slice(0, LONGEST_OPENING)) {
    game.play(move);
    opening = nameOf(game.position) ?? opening;
  }
  return opening;
}

/** Every opening that has a name. */
export function listOpenings(): Opening[] {
  return OPENING_LINES.map(toOpening);
}

function toOpening([line, en, ja]: (typeof OPENING_LINES)[number]): Opening {
  return { name: { en, ja }, line };
}

function nameOf(position: string): Opening | null {
  named ??= new Map(
    OPENING_LINES.flatMap((entry) => {
      const { position } = Game.fromTranscript(entry[0]);
      return SYMMETRIES.map((symmetry) => [transformPosition(position, symmetry), entry] as const);
    }),
  );
  const entry = named.get(position);
  return entry ? toOpening(entry) : null;
}
