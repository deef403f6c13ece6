import { broken, type Claim, claimsOf, closest, mine, NOT_MINE, type Reader } from '../claim.ts';
import { type Entry, toFormatError } from '../errors.ts';
import { gameTooLarge, MAX_GAME_SIZE } from '../limits.ts';
import type { FileStart, TextFormat, TextSource } from '../text.ts';
import { type Block, Lines, type PlainLine } from './block.ts';
import { claimBoardLine } from './board-line.ts';
import { claimDiagram } from './diagram.ts';
import { isDrawn, type Part, type PlainGame, readGame, startSoFar } from './game.ts';
import { claimLink, findLink, linkWithoutMoves } from './link.ts';
import { claimMoves, claimPlainTranscript, claimSignedMoves } from './moves.ts';
import { pairIn, resultIn, sideIn } from './words.ts';
import { isGame, Wrapping } from './wrapping.ts';

// Plain text is a series of blocks, such as boards and lines of moves, with words between them.

const READERS: readonly Reader<Lines, Block>[] = [
  claimPlainTranscript,
  claimLink,
  claimBoardLine,
  claimDiagram,
  claimSignedMoves,
];

/** The start of PGN, SGF, GGF or JSON. */
const OTHER_FORMAT = /\n\s*(?:\[\w+ "|\(;|\[?\{\s*")/;
/** What an engine would play, which is not what was played. */
const ADVICE = /^(?:line|pv|best|hint)\b|^[●○]/i;

function claimBlock(lines: Lines): Claim<Block> {
  if (lines.first.text.length > MAX_GAME_SIZE) return broken(gameTooLarge(), 1);
  const claim = closest(claimsOf(READERS, lines));
  // The reader of moves takes any line with enough squares in it, so it gets only what is left.
  return claim.verdict === 'not mine' ? claimMoves(lines) : claim;
}

export function claimPlainText({ text, line, ahead }: FileStart): Claim<TextFormat> {
  if (!ahead) return NOT_MINE;
  const lines = new Lines(text, line);
  const claim = claimBlock(lines);
  const link = line.text.length <= MAX_GAME_SIZE && findLink(lines.first.plain);
  if (link && claim.verdict !== 'mine') {
    return broken(toFormatError(linkWithoutMoves(link), { line: line.number, game: 1 }), 1);
  }
  // A title may start with moves.
  const isDoubtful = claim.verdict !== 'mine' || claim.value.hasWords;
  if (claim.verdict === 'not mine' || (isDoubtful && OTHER_FORMAT.test(ahead))) return NOT_MINE;
  return mine({ format: 'lines', offset: 0, read: readPlainText });
}

function* readPlainText(source: TextSource): Generator<Entry> {
  const lines = new Lines(source.text);
  let open: OpenGame | undefined;
  let titles: PlainLine[] = [];
  let games = 0;
  /** Whether the words about a game stand above it, as they did for the first. */
  let wordsLead = false;
  /** Where the last game began, or else the text. */
  let since = 0;

  for (let line = lines.peek(0); line; line = lines.peek(0)) {
    const part = takePart(lines);
    const isTaken = part && open?.takes(part);
    if (part && !isTaken && !open?.isCaption(part)) {
      const above: PlainLine[] = open ? open.handOver(line, wordsLead) : titles;
      if (open) for (const game of open.finish()) yield readGame(game, ++games, source);
      else
        wordsLead = above.some(
          ({ text, plain }) => pairIn(text)?.role || (part.block.lacksSide && sideIn(plain)),
        );
      [open, titles] = [new OpenGame({ parts: [part], above, below: [] }, source), []];
      since = part.block.standsAlone ? (lines.peek(0)?.offset ?? 0) : line.offset;
    } else if (line.offset - since > MAX_GAME_SIZE) {
      // Where such a game ends cannot be told, so nothing after it is read.
      const first = open?.game.parts[0].lines[0] ?? titles[0] ?? line;
      yield toFormatError(gameTooLarge(), {
        file: source.file,
        line: first.number,
        game: games + 1,
      });
      return;
    } else if (!isTaken) {
      for (const words of part?.lines ?? lines.take(1)) (open?.game.below ?? titles).push(words);
    }
  }
  for (const game of open?.finish() ?? []) yield readGame(game, ++games, source);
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

/** A game to which the next lines may still belong. */
class OpenGame {
  readonly game: PlainGame;
  readonly #source: TextSource;
  #wrapping?: Wrapping;
  /** How many of the lines below came before the last moves. */
  #settled = 0;
  /** How many of the lines below have been looked at, and what they showed. */
  #seen = 0;
  #hasProse = false;
  #hasNotes = false;

  constructor(game: PlainGame, source: TextSource) {
    this.game = game;
    this.#source = source;
  }

  /** Adds moves that go on with this game. After words, they must be legal here to do so. */
  takes(part: Part): boolean {
    const { block } = part;
    if (block.start || block.standsAlone || this.game.parts[0].block.standsAlone) return false;
    this.#lookBelow();
    const isAdvice = block.hasWords || ADVICE.test(part.lines[0].plain) || ADVICE.test(block.moves);
    if (this.#hasNotes || (this.#hasProse && isDrawn(this.game) && isAdvice)) return false;
    const wrapping = this.#wrap();
    if (!wrapping || (this.#hasProse && !wrapping.leadsTo(block.moves))) return false;
    if (!wrapping.takes(block.moves)) return false;
    this.game.parts.push(part);
    [this.#settled, this.#hasProse] = [this.game.below.length, false];
    return true;
  }

  /** Whether these moves are only a part of the report under a board, or of a game's notes. */
  isCaption({ block, lines: [{ plain }] }: Part): boolean {
    if (block.start || block.standsAlone) return false;
    if (!this.#hasNotes && !(isDrawn(this.game) && this.game.below.length > 0)) return false;
    if (block.hasWords || ADVICE.test(plain)) return true;
    return !isGame(block.moves) && !/(?:[a-h][1-8]){5}/i.test(block.moves);
  }

  /**
   * Gives up the words that belong to the next game. The widest gap parts them. Where there is none
   * they go as they did at the first game, but a result or a side that this game needs stays.
   */
  handOver(next: PlainLine, wordsLead: boolean): PlainLine[] {
    const { parts, above, below } = this.game;
    const loose = below.slice(this.#settled);
    if (loose.length === 0) return [];
    const last = parts[parts.length - 1].lines.at(-1) ?? next;
    const gaps = [...loose, next].map(
      ({ number }, index) => number - (loose[index - 1] ?? last).number,
    );
    const widest = gaps.reduce((most, gap) => Math.max(most, gap));
    let kept = wordsLead ? gaps.indexOf(widest) : gaps.lastIndexOf(widest);
    if (
      parts[0].block.lacksSide &&
      this.#settled === 0 &&
      !above.some(({ plain }) => sideIn(plain))
    ) {
      kept = Math.max(kept, loose.findIndex(({ plain }) => sideIn(plain)) + 1);
    }
    const isResult = ({ text, plain }: PlainLine): boolean =>
      pairIn(text)?.role === 'result' || resultIn(plain) !== undefined;
    if (kept === 0 && isResult(loose[0]) && !above.some(isResult)) kept = 1;
    return below.splice(this.#settled + kept);
  }

  /** The game or, where its lines are legal both ways, a game for each. */
  finish(): PlainGame[] {
    const { parts, above, below } = this.game;
    if (!this.#wrapping?.isAmbiguous) return [this.game];
    const { file, warn } = this.#source;
    const message = 'each line was read as a game of its own: join them if they are one game';
    warn('ambiguous-lines', { file, line: parts[0].lines[0].number }, message);
    return parts.map((part, index) => ({
      parts: [part],
      above: index === 0 ? above : [],
      below: index === parts.length - 1 ? below : [],
    }));
  }

  #lookBelow(): void {
    for (const { text, plain } of this.game.below.slice(this.#seen)) {
      this.#hasNotes ||= pairIn(text)?.role === 'notes';
      this.#hasProse ||= !(sideIn(plain) && /^[^\d:]{1,20}:?$|^[^\d]{1,15}: ?\D{1,6}$/.test(plain));
    }
    this.#seen = this.game.below.length;
  }

  #wrap(): Wrapping | undefined {
    if (this.#wrapping) return this.#wrapping;
    const { block } = this.game.parts[0];
    const start = block.start && startSoFar(this.game, this.#source.defaultSide);
    if (start || !block.start) this.#wrapping = new Wrapping(block.moves, start);
    return this.#wrapping;
  }
}
