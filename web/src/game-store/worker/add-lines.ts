// Adds pasted or imported lines to a repertoire.

import { Game } from 'flipline';
import { mergeRepertoire } from 'flipline/analysis';
import { FormatError, type GameRecord, parseGames, treeOf, treeToRecord } from 'flipline/formats';
import type { Fault } from '../../i18n/errors.ts';
import { sizeOf } from '../model/tree-size.ts';

const START = new Game().position;
const MOST_MOVES = 5000;
const WARNINGS_SHOWN = 3;

/** `count` is the number of new moves. */
export type AddedLines =
  | {
      refused?: undefined;
      record: GameRecord;
      count: number;
      warnings: Fault[];
    }
  | { refused: 'unreadable'; fault: Fault }
  | { refused: 'start'; game: number }
  | { refused: 'too-large'; most: number };

/** Takes all of the input or none of it. */
export async function addLines(
  known: GameRecord,
  input: GameRecord | string | File[],
): Promise<AddedLines> {
  const warnings: Fault[] = [];
  const entries =
    typeof input === 'string' || Array.isArray(input)
      ? parseGames(input, {
          onWarning(message, warning) {
            if (warnings.length < WARNINGS_SHOWN) warnings.push({ message, ...warning });
          },
        })
      : [input];
  const before = treeOf(known);
  let tree = before;
  let game = 0;
  // The size is counted only when the moves read so far could have passed the limit.
  let atMost = sizeOf(tree);
  for await (const entry of entries) {
    game++;
    if (entry instanceof FormatError) {
      const { message, code, place, ply } = entry;
      return { refused: 'unreadable', fault: { message, code, place, ply } };
    }
    if (entry.start !== START) return { refused: 'start', game };
    tree = mergeRepertoire(tree, [treeOf(entry)]);
    atMost += sizeOf(treeOf(entry));
    if (atMost > MOST_MOVES) atMost = sizeOf(tree);
    if (atMost > MOST_MOVES) return { refused: 'too-large', most: MOST_MOVES };
  }
  return {
    record: treeToRecord(tree, START, known),
    count: sizeOf(tree) - sizeOf(before),
    warnings,
  };
}
