import { checkArgument } from '../../arguments.ts';
import type { Side } from '../../rules/color.ts';
import { RECORD_END } from '../arguments.ts';
import { cleanText } from '../clean.ts';
import type { GameRecord, RecordedResult, Winner } from './record.ts';

/** How a game ended, as far as is known. */
export type Outcome = Pick<RecordedResult, 'winner' | 'score'>;

const NO_RESULT = /^(?:[*?-]|void)$/i;
const WINNER_ALONE: readonly (readonly [RegExp, Winner])[] = [
  [/^(?:1-0|b|black|b\+[a-z]*)$/i, 'black'],
  [/^(?:0-1|w|white|w\+[a-z]*)$/i, 'white'],
];
const CLOSING_RESULT = /(?:^|\s)\(?(\d{1,3}-\d{1,3}|1\/2-1\/2|\*)\)?$/;
/** `1/2-1/2`, `Draw 32-32` or `引き分け`, without its spaces. */
const DRAW = /^(?:1[/⁄]2-1[/⁄]2|(?:thegameisa)?draw[,:(]?(?:(\d{1,3})-\1)?[).]*|引き分け)$/i;
/** `White won 41-23` or `Black wins by 4`, without its spaces. */
const IN_WORDS =
  /^(black|white|黒|白)(?:wins|won|の?勝ち)[,:(]?(?:by)?(?:(\d{1,3})(?:-(\d{1,3})|dis[ck]s)?)?(?:\(\+\d+)?[).!]*$/i;

export function fromScore(score: number): Outcome {
  if (score === 0) return { winner: 'draw', score: 0 };
  return { winner: score > 0 ? 'black' : 'white', score };
}

function fromDiscs(black: number, white: number, size: number): Outcome {
  const empties = Math.max(0, size ** 2 - black - white);
  return fromScore(black - white + Math.sign(black - white) * empties);
}

/** Reads a result as PGN (`47-17`, `1-0`), SGF (`B+12`, `W+R`) or GGF (`-2.000`, `+64:r`) has it. */
export function parseResult(
  field: string | null | undefined,
  size: number,
  komi = 0,
): RecordedResult | null {
  const text = cleanText(field);
  if (!text || NO_RESULT.test(text)) return null;
  const outcome = parseOutcome(
    text.normalize('NFKC').replace(/\s/g, '').replace(/[–−]/, '-'),
    size,
  );
  const beforeKomi = komi && outcome.score !== null && fromScore(Math.round(outcome.score + komi));
  return ifPossible({ text, ...(beforeKomi || outcome) }, size);
}

/** A result that no game on the board could have, such as Edax's -127, is a mark for "none". */
export function ifPossible(result: RecordedResult, size: number): RecordedResult | null {
  return Math.abs(result.score ?? 0) <= size ** 2 ? result : null;
}

/** A count of more discs than there are squares, or of fewer than a game starts with, is impossible. */
function fromCount(black: number, white: number, size: number): Outcome {
  const total = black + white;
  return total >= 4 && total <= size ** 2 ? fromDiscs(black, white, size) : fromScore(Infinity);
}

/** Takes the result, if there is one, off the end of a game's moves. */
export function splitResult(moves: string): { transcript: string; result?: string } {
  const text = moves.trimEnd();
  const match = CLOSING_RESULT.exec(text.slice(-12));
  if (!match) return { transcript: text };
  return { transcript: text.slice(0, -match[0].length), result: match[1] };
}

function parseOutcome(text: string, size: number): Outcome {
  if (DRAW.test(text)) return fromScore(0);
  const alone = WINNER_ALONE.find(([pattern]) => pattern.test(text));
  if (alone) return { winner: alone[1], score: null };

  const [, named, one, other = '0'] = IN_WORDS.exec(text) ?? [];
  if (named) {
    const winner = /^[b黒]/i.test(named) ? 'black' : 'white';
    if (!one) return { winner, score: null };
    // Either count may come first, but the winner's is the larger.
    const [more, fewer] = [Number(one), Number(other)].sort((a, b) => b - a);
    const lead = text.includes('-') ? (fromCount(more, fewer, size).score ?? 0) : more;
    return fromScore(winner === 'black' ? lead : -lead);
  }

  const discs = /^(\d{1,3})[-:](\d{1,3})$/.exec(text);
  if (discs) return fromCount(Number(discs[1]), Number(discs[2]), size);

  const margin = /^(b\+|w\+|[+-]?)(\d{1,3}(?:\.\d+)?)(?::([rtsl]))?$/.exec(text.toLowerCase());
  // `:l` is an adjourned game.
  if (!margin || margin[3] === 'l') return { winner: null, score: null };
  const [, side, number, ending] = margin;
  const outcome = fromScore(side === '-' || side === 'w+' ? -Number(number) : Number(number));
  // After a resignation or a loss on time the number is a forfeit, not a count of discs.
  return outcome.score && (ending === 'r' || ending === 't')
    ? { ...outcome, score: null }
    : outcome;
}

/** How the game ended on the board or, if it stops early, according to its file. */
export function outcomeOf(
  record: Pick<GameRecord, 'size' | 'discs' | 'finished' | 'result'>,
): Outcome {
  checkArgument('record', record, RECORD_END);
  if (record.finished) return fromDiscs(record.discs.black, record.discs.white, record.size);
  return record.result ?? { winner: null, score: null };
}

/** One format's way to write a result. */
export interface ResultStyle {
  /** Matches the results that are already in this style. */
  readonly pattern: RegExp;
  readonly none: string;
  /** `undefined` if the style cannot hold this score. */
  score(score: number, size: number): string | undefined;
  winner(winner: Side, onTime: boolean): string;
}

/** The recorded result or, if there is none, the one on the board. */
export function makeResult(record: GameRecord, style: ResultStyle): string {
  const { result, size } = record;
  if (result && style.pattern.test(result.text)) {
    const reread = parseOutcome(result.text, size);
    if (reread.winner === result.winner && reread.score === result.score) return result.text;
  }
  const played = outcomeOf(record);
  const addsNothing = !result?.winner || (result.score === null && result.winner === played.winner);
  const { winner, score } = addsNothing ? played : result;
  if (winner === null) return style.none;
  if (winner === 'draw') return style.score(0, size) ?? style.none;
  const text = score === null ? undefined : style.score(score, size);
  return text ?? style.winner(winner, /[:+]t/i.test(result?.text ?? ''));
}

/** `B+12`, `W+R`, `Draw`: SGF's style, which a spreadsheet takes for neither a date nor a formula. */
export const LETTER_RESULT: ResultStyle = {
  pattern: /^[BW]\+/,
  none: '',
  score: (score) => (score === 0 ? 'Draw' : `${score > 0 ? 'B' : 'W'}+${Math.abs(score)}`),
  winner: (winner, onTime) => `${winner === 'black' ? 'B' : 'W'}+${onTime ? 'T' : ''}`,
};
