import type { TextSource } from '../text.ts';
import type { PlainLine } from './block.ts';
import { isDrawn, type Part, type PlainGame, startSoFar } from './game.ts';
import { pairIn, playersIn, resultIn, sideIn } from './words.ts';
import { isGame, Wrapping } from './wrapping.ts';

/** The start of an engine's advice, such as `PV: f5 d6`. Those moves were not played. */
const ADVICE = /^(?:line|pv|best|hint)\b|^[●○]/i;
/** A line with only the side to move, such as `Black to move` or `Turn: X`. */
const SIDE_ALONE = /^[^\d:]{1,20}:?$|^\D{1,15}: ?\D{1,6}$/;

/** The game that is being read, to which the next lines may still belong. */
export class OpenGame {
  readonly game: PlainGame;
  readonly #source: TextSource;
  #wrapping?: Wrapping;
  /** How many of the lines below came before the last moves. */
  #settled = 0;
  /** How many of the lines below have been looked at, and what they showed. */
  #seen = 0;
  #hasProse = false;
  #hasFields = false;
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
    // Among other fields, `Black: b1` is a name.
    const isField = this.#hasFields && /^[●○]\w+$/.test(block.moves) && pairIn(plain);
    if (!isField && !this.#hasNotes && !(isDrawn(this.game) && this.game.below.length > 0))
      return false;
    if (block.hasWords || ADVICE.test(plain)) return true;
    return !isGame(block.moves) && !/(?:[a-h][1-8]){5}/i.test(block.moves);
  }

  /**
   * Removes and returns the lines of words that belong to the next game: those after the widest run
   * of blank lines. On a tie, `wordsLead` says whether words stand above their game or below it. A
   * result, or a side to move that this game needs, always stays.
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
      pairIn(text)?.role === 'result' || Boolean(resultIn(plain) ?? playersIn(text));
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
      const { role } = pairIn(text) ?? {};
      this.#hasFields ||= role !== undefined;
      this.#hasNotes ||= role === 'notes';
      this.#hasProse ||= !(sideIn(plain) && SIDE_ALONE.test(plain));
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
