// Reads an element's attributes. A bad one throws an error whose message names it.

import { FliplineError } from '../error.ts';
import type { GameTree } from '../formats/record/tree.ts';
import { parseTreeText } from '../formats/record/tree-record.ts';
import { BLACK, BOARD_SIZES, type Color, isBoardSize, WHITE } from '../rules/board.ts';
import { quote } from '../rules/errors.ts';
import { Game } from '../rules/game.ts';
import { PASS } from '../rules/square.ts';
import { parseWholePgn } from './whole-pgn.ts';

/** A first position, and all that is played from it. */
export interface GivenGame {
  readonly start: string;
  readonly tree: GameTree;
}

/** `undefined` for an attribute that is missing or blank. */
function read<Value>(
  element: Element,
  name: string,
  parse: (text: string) => Value,
): Value | undefined {
  const text = element.getAttribute(name)?.trim();
  try {
    return text ? parse(text) : undefined;
  } catch (cause) {
    if (!(cause instanceof FliplineError)) throw cause;
    throw refusal(`The ${name} attribute: ${cause.message}`);
  }
}

function refusal(message: string): FliplineError {
  return new FliplineError('bad-attribute', message);
}

function parseInteger(text: string, fits: (value: number) => boolean, wanted: string): number {
  const digits = text.normalize('NFKC');
  if (/^\d+$/.test(digits) && fits(Number(digits))) return Number(digits);
  throw refusal(`give ${wanted}, not ${quote(text)}`);
}

export function readInteger(
  element: Element,
  name: string,
  min: number,
  max: number,
): number | undefined {
  const fits = (value: number): boolean => value >= min && value <= max;
  return read(element, name, (text) =>
    parseInteger(text, fits, `a whole number from ${min} to ${max}`),
  );
}

export function readColor(element: Element): Color | undefined {
  return read(element, 'color', (text) => {
    if (/^black$/i.test(text)) return BLACK;
    if (/^white$/i.test(text)) return WHITE;
    throw refusal(`give black or white, not ${quote(text)}`);
  });
}

/** The `position` of a puzzle, after any pass. */
export function readPuzzle(element: Element): Game {
  const puzzle = read(element, 'position', (text) => {
    const game = new Game(text);
    if (game.isOver) throw refusal('this game is over');
    if (game.mustPass) game.play(PASS);
    return game;
  });
  if (puzzle) return puzzle;
  throw refusal('The position attribute is missing');
}

/** What `size`, `position` and `moves` say together. */
export function readGivenGame(element: Element): GivenGame {
  const size = read(element, 'size', (text) => parseInteger(text, isBoardSize, BOARD_SIZES));
  const fromPosition = read(element, 'position', (text) => {
    const game = new Game(text);
    if (size === undefined || size === game.size) return game;
    throw refusal(`this board is ${game.size}×${game.size}, but size says ${size}`);
  });
  const { start } = fromPosition ?? new Game(size);
  const fromMoves = read(element, 'moves', (text) => {
    if (!text.startsWith('[')) return { start, tree: parseTreeText(text, start) };
    const game = parseWholePgn(text);
    if (game.start === start || (!fromPosition && !size)) return game;
    throw refusal('this game has another start than position or size gives');
  });
  return fromMoves ?? { start, tree: { children: [] } };
}
