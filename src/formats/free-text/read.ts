// Plain text is a series of blocks, such as boards and lines of moves, with words between them.

import { isTooWide } from '../codecs/csv-columns.ts';
import { type Entry, toFormatError } from '../errors.ts';
import {
  broken,
  type Claim,
  claimsOf,
  closest,
  mine,
  NOT_MINE,
  type Reader,
} from '../input/claim.ts';
import { gameTooLarge, MAX_GAME_SIZE, plainGameFault } from '../limits.ts';
import type { FileStart, TextFormat, TextSource } from '../text.ts';
import { type Block, Lines, type PlainLine } from './block.ts';
import { claimBoardLine } from './board-line.ts';
import { claimDiagram } from './diagram.ts';
import { type Part, readGame } from './game.ts';
import { claimLink, findLink, gameInLink, isLinkById, linkWithoutMoves } from './link.ts';
import { claimMoveList } from './move-list.ts';
import { claimMoves, claimPlainTranscript, claimSignedMoves } from './moves.ts';
import { OpenGame } from './open-game.ts';
import { pairIn, sideIn } from './words.ts';

const READERS: readonly Reader<Lines, Block>[] = [
  claimPlainTranscript,
  claimLink,
  claimBoardLine,
  claimDiagram,
  claimMoveList,
  claimSignedMoves,
];

/** The start of PGN, SGF, GGF or JSON. */
const OTHER_FORMAT = /\n\s*(?:\[\w+ "|\(;|\[?\{\s*")/;

function claimBlock(lines: Lines): Claim<Block> {
  if (lines.first.text.length > MAX_GAME_SIZE) return broken(gameTooLarge(), 1);
  const claim = closest(claimsOf(READERS, lines));
  // The reader of moves takes any line with enough squares in it, so it gets only what is left.
  return claim.verdict === 'not mine' ? claimMoves(lines) : claim;
}

export function claimPlainText({ text, line, head, ahead }: FileStart): Claim<TextFormat> {
  if (!ahead || isTooWide(line.text)) return NOT_MINE;
  const place = { line: line.number, game: 1 };
  const isTooLong = line.text.length > MAX_GAME_SIZE;
  const lines = isTooLong ? new Lines(head) : new Lines(text, line);
  const claim = lines.peek(0) ? claimBlock(lines) : NOT_MINE;
  if (claim.verdict !== 'mine') {
    if (isTooLong) return broken(toFormatError(gameTooLarge(), place), 1);
    const link = findLink(lines.first.plain);
    if (link && !gameInLink(link)) return broken(toFormatError(linkWithoutMoves(link), place), 1);
  }
  // A title may start with moves, so another format further down outranks a line that has words.
  const isDoubtful = claim.verdict !== 'mine' || claim.value.hasWords;
  if (claim.verdict === 'not mine' || (isDoubtful && OTHER_FORMAT.test(ahead))) return NOT_MINE;
  return mine({ format: 'lines', offset: 0, read: readPlainText });
}

export function* readPlainText(source: TextSource): Generator<Entry> {
  const lines = new Lines(source.text);
  const titles: PlainLine[] = [];
  let open: OpenGame | undefined;
  let games = 0;
  /** Whether the words about a game stand above it, as they did for the first. */
  let wordsLead = false;
  /** The size of the open game beyond its first block, or of the title, to check against the limits. */
  let taken = { lines: 0, length: 0 };

  for (let line = lines.peek(0); line; line = lines.peek(0)) {
    const part = takePart(lines);
    const isMoves = part && open?.takes(part);
    if (part && !isMoves && !open?.isCaption(part)) {
      const above: PlainLine[] = open ? open.handOver(line, wordsLead) : titles;
      if (open) for (const game of open.finish()) yield* readGame(game, () => ++games, source);
      else wordsLead = above.some((words) => describes(words, part.block));
      open = new OpenGame({ parts: [part], above, below: [] }, source);
      taken = { lines: 0, length: 0 };
      continue;
    }
    for (const added of part?.lines ?? lines.take(1)) {
      if (!isMoves) (open?.game.below ?? titles).push(added);
      taken.lines++;
      taken.length += added.text.length;
    }
    const fault = plainGameFault(taken.lines, taken.length);
    if (fault) {
      // Where such a game ends cannot be told, so nothing after it is read.
      const { number } = open?.game.parts[0].lines[0] ?? titles[0];
      yield toFormatError(fault, { file: source.file, line: number, game: games + 1 });
      return;
    }
  }
  for (const game of open?.finish() ?? []) yield* readGame(game, () => ++games, source);
}

function describes({ text, plain }: PlainLine, block: Block): boolean {
  return Boolean(pairIn(text)?.role || isLinkById(plain) || (block.lacksSide && sideIn(plain)));
}

/** The next block, unless the next line is words. A broken one is a game that cannot be read. */
function takePart(lines: Lines): Part | undefined {
  const claim = claimBlock(lines);
  if (claim.verdict === 'not mine') return undefined;
  if (claim.verdict === 'mine')
    return { block: claim.value, lines: lines.take(claim.value.length) };
  const start = (): never => {
    throw claim.error;
  };
  const length = Math.floor(claim.reach);
  return { block: { length, start, moves: '', standsAlone: true }, lines: lines.take(length) };
}
