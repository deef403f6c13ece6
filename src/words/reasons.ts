// Why a move is a mistake and what a better one achieves, for someone who knows the rules and few of
// the game's terms. Every English sentence starts with its move, so that a report can say "It".

import type { Merit, Reason } from '../analysis/coach/reasons/types.ts';
import { discsInEnglish, discsInJapanese, pluralize } from './count.ts';
import type { Translated } from './language.ts';

export interface Telling {
  /** The sentence's subject: the move played for a reason, and the best move for a merit. */
  move: string;
  best: string;
  /** The name of the side that moves, and of the other. */
  mover: string;
  other: string;
  /** Whether the discs that a sentence counts are proved. */
  exact: boolean;
  /** The line that brings a thing about, or how far off that is if it is too long to follow. */
  along: (line: readonly string[]) => string;
}

type Sentences<Fact extends { kind: string }> = {
  [Kind in Fact['kind']]: (telling: Telling, fact: Fact & { kind: Kind }) => string;
};

export interface ReasonWords {
  reasons: Sentences<Reason>;
  merits: Sentences<Merit>;
  line: (moves: string) => string;
  later: (moves: number) => string;
  /** In place of a reason that would name the best move to someone who is to find it. */
  withheld: Record<
    'corner' | 'quiet' | 'parity' | 'wedge' | 'moves' | 'square',
    (telling: Telling) => string
  >;
  /** What a screen reader says of a square that a sentence is about. */
  marked: string;
}

const countOrNo = (count: number, noun: string): string =>
  count ? pluralize(count, noun) : `no ${noun}`;

const after = (line: readonly string[]): string =>
  line.length > 1 ? ` after ${line.join(' ')}` : '';
const span = (squares: readonly string[]): string => `${squares[0]}–${squares.at(-1)}`;

const en: ReasonWords = {
  marked: 'marked',
  line: (moves) => ` (${moves})`,
  later: (moves) => `, ${moves} moves later`,
  withheld: {
    corner: ({ move }) => `${move} comes off worse in the fight for a corner.`,
    quiet: ({ move, other }) => `${move} leaves a good quiet move for ${other} to take.`,
    parity: ({ move, other }) => `${move} gives ${other} the last move in a region.`,
    wedge: ({ move, other }) => `${move} leaves ${other} a way in on an edge.`,
    moves: ({ move, mover, other }) =>
      `${move} leaves ${mover} short of good moves before ${other}.`,
    square: ({ move, other }) => `${move} leaves the key square for ${other} to take.`,
  },
  reasons: {
    reply: ({ move, best, other, exact }, { line, gain }) =>
      line[1] === best
        ? `${move} lets ${other} take ${best} first, which is ${discsInEnglish(gain, exact)} better than any other answer.`
        : `${move} is punished by ${line[1]}, which is ${discsInEnglish(gain, exact)} better than any other answer.`,
    wipeout: ({ move, other, along }, { line }) =>
      `${move} lets ${other} take every disc${along(line)}.`,
    missedWipeout: ({ move }) => `${move} misses a way to take every disc.`,
    corner: ({ move, other, along }, { square, line }) =>
      `${move} lets ${other} take the corner ${square}${along(line)}.`,
    missedCorner: ({ move }, { bestLine }) =>
      `${move} misses ${bestLine.length > 1 ? 'a way to win a corner' : 'a corner that was there to take'}.`,
    xSquare: ({ move, other }, { corner }) =>
      `${move} is diagonally next to the empty corner ${corner}, and can open the way there for ${other}.`,
    cSquare: ({ move, other }, { corner }) =>
      `${move} stands alone next to the empty corner ${corner}, and can open the way there for ${other}.`,
    diagonal: ({ move, mover, other, along }, { square, line }) =>
      `${move} lets ${other} take the whole diagonal with ${square}${along(line)}, so that ${mover} cannot reach the corner.`,
    stable: ({ move, other, along }, { played, best, line }) =>
      `${move} gives ${other} ${played} edge discs that can never be turned${along(line)}, instead of ${best || 'none'}.`,
    missedStable: ({ move, mover, along }, { played, best, line }) =>
      `${move} gets ${mover} ${countOrNo(played, 'edge disc')} that can never be turned${along(line)}, instead of ${best}.`,
    wedge: ({ move, other, along }, { square, line }) =>
      `${move} lets ${other} wedge in between two edge discs at ${square}${along(line)}.`,
    unbalancedEdge: ({ move, other, along }, { square, squares, line }) =>
      `${move} lets ${other} attack the unbalanced edge ${span(squares)} with ${square}${along(line)}.`,
    quietTaken: ({ move, mover, other }, { square }) =>
      `${move} passes up ${mover}’s quiet move at ${square}, and ${other} now takes it.`,
    quietGiven: ({ move, other }, { square }) =>
      `${move} leaves ${other} a quiet move at ${square}.`,
    missedQuiet: ({ move }, { played }) =>
      `${move} turns discs next to ${played} empty squares, when there was a quiet move.`,
    access: ({ move, other }, { square }) =>
      `${move} opens ${square} to ${other}, who could not play there before.`,
    tempo: ({ move, mover, other, along }, { square, line }) =>
      `${move} loses a tempo: ${other} gets the last move on the edge with ${square}${along(line)}, and ${mover} must move elsewhere.`,
    noSafeMove: ({ move, mover }, { line }) =>
      `${move} runs out of safe moves:${after(line)}, ${mover} can only play next to an empty corner.`,
    pass: ({ move, mover, along }, { line }) =>
      `${move} leaves ${mover} with no move${along(line)}.`,
    mobility: ({ move, other }, { played, best }) =>
      `${move} gives ${other} ${played} moves to choose from, instead of ${best || 'none'}.`,
    moreMoves: ({ move, other }, { played, best, line }) =>
      `${move} gives ${other} ${played} moves to choose from${after(line)}, instead of ${best || 'none'}.`,
    fewMoves: ({ move, mover }, { played, best, line }) =>
      `${move} leaves ${mover} ${played ? 'only ' : ''}${countOrNo(played, 'move')} to choose from${after(line)}, instead of ${best}.`,
    frontier: ({ move, other }, { played }) =>
      `${move} turns ${played} discs that touch empty squares, where ${other} can get at them.`,
    wall: ({ move, mover }, { played, best, line }) =>
      `${move} builds a wall:${after(line)}, ${mover} has ${played} discs next to empty squares, instead of ${best || 'none'}.`,
    parity: ({ move, other, along }, { squares, line }) =>
      `${move} gives ${other} the last move in the region ${squares.join(' ')}${along(line)}.`,
    evenRegion: ({ move, other }, { squares }) =>
      `${move} goes first into a region of ${squares.length} squares, which leaves its last move to ${other}.`,
    count: ({ move, mover }, { played, best }) =>
      `${move} ends with ${countOrNo(played, 'disc')} for ${mover}, instead of ${best}.`,
  },
  merits: {
    takesAll: ({ move, along }, { bestLine }) => `${move} takes every disc${along(bestLine)}.`,
    takesCorner: ({ move, along }, { square, bestLine }) =>
      bestLine.length > 1
        ? `${move} wins the corner ${square}${along(bestLine)}.`
        : `${move} takes the corner.`,
    takesDiagonal: ({ move, other, along }, { bestLine }) =>
      `${move} takes the whole diagonal${along(bestLine)}, so that ${other} cannot reach the corner.`,
    gainsStable: ({ move, along }, { best, bestLine }) =>
      `${move} gets ${best} edge discs that can never be turned${along(bestLine)}.`,
    wedges: ({ move, along }, { square, bestLine }) =>
      bestLine.length > 1
        ? `${move} prepares a wedge between two edge discs at ${square}${along(bestLine)}.`
        : `${move} wedges in between two edge discs.`,
    attacksEdge: ({ move, along }, { squares, bestLine }) =>
      `${move} attacks the unbalanced edge ${span(squares)}${along(bestLine)}.`,
    quiet: ({ move }, { best }) =>
      `${move} is a quiet move: what it turns touches ${best ? 'only ' : ''}${countOrNo(best, 'empty square')}.`,
    takesFirst: ({ move, other }) => `${move} takes the square that ${other} wants.`,
    denies: ({ move, other }, { square }) => `${move} takes away ${other}’s move at ${square}.`,
    gainsAccess: ({ move, mover }, { square }) => `${move} gives ${mover} a way onto ${square}.`,
    gainsTempo: ({ move, other, along }, { bestLine }) =>
      `${move} gains a tempo: it gets the last move on the edge${along(bestLine)}, and ${other} must move elsewhere.`,
    squeezes: ({ move, other, along }, { bestLine }) =>
      `${move} leaves ${other} only moves next to an empty corner${along(bestLine)}.`,
    forcesPass: ({ move, other, along }, { bestLine }) =>
      `${move} makes ${other} pass${along(bestLine)}.`,
    limitsMoves: ({ move, other }, { played, best }) =>
      `${move} leaves ${other} ${countOrNo(best, 'move')} to choose from, instead of ${played}.`,
    keepsMoves: ({ move, mover }, { played, best, bestLine }) =>
      `${move} keeps ${best} moves open for ${mover}${after(bestLine)}, instead of ${played || 'none'}.`,
    lastMove: ({ move, along }, { squares, bestLine }) =>
      squares.length > 1
        ? `${move} gets the last move in the region ${squares.join(' ')}${along(bestLine)}.`
        : `${move} fills a lone square that would otherwise be lost.`,
    oddRegion: ({ move }, { squares }) =>
      `${move} goes into a region of ${squares.length} squares, an odd number, and so keeps its last move.`,
    endsWith: ({ move, mover }, { played, best }) =>
      `${move} ends with ${countOrNo(best, 'disc')} for ${mover}, instead of ${played || 'none'}.`,
  },
};

const listed = (squares: readonly string[]): string => squares.join('・');

const ja: ReasonWords = {
  marked: '注目',
  line: (moves) => `（${moves}）`,
  later: (moves) => `（${moves}手後）`,
  withheld: {
    corner: ({ move }) => `${move}では、隅をめぐる争いで損をします。`,
    quiet: ({ move, other }) => `${move}では、良い中割りを${other}に先に打たれます。`,
    parity: ({ move, other }) => `${move}では、空きの最後の1マスを${other}に打たれます。`,
    wedge: ({ move, other }) => `${move}では、辺を${other}に攻められます。`,
    moves: ({ move, mover, other }) =>
      `${move}では、${other}より先に${mover}の良い手がなくなります。`,
    square: ({ move, other }) => `${move}では、急所を${other}に先に打たれます。`,
  },
  reasons: {
    reply: ({ move, best, other, exact }, { line, gain }) =>
      line[1] === best
        ? `${move}では、${other}に${best}を先に打たれます。他の応手より${discsInJapanese(gain, exact)}得な手です。`
        : `${move}は${line[1]}でとがめられます。他の応手より${discsInJapanese(gain, exact)}得な手です。`,
    wipeout: ({ move, other, along }, { line }) =>
      `${move}に打つと、${other}に石を全部取られます${along(line)}。`,
    missedWipeout: ({ move }) => `${move}では、石を全部取るチャンスを逃します。`,
    corner: ({ move, other, along }, { square, line }) =>
      `${move}に打つと、${other}に隅の${square}を取られます${along(line)}。`,
    missedCorner: ({ move }) => `${move}では、隅を取るチャンスを逃します。`,
    xSquare: ({ move, other }, { corner }) =>
      `${move}は空いている隅${corner}の斜め隣で、${other}が隅を取る足がかりになります。`,
    cSquare: ({ move, other }, { corner }) =>
      `${move}は空いている隅${corner}の隣に孤立し、${other}が隅を取る足がかりになります。`,
    diagonal: ({ move, mover, other, along }, { square, line }) =>
      `${move}に打つと、${other}に${square}で対角線を通され、${mover}は隅を取れません${along(line)}。`,
    stable: ({ move, other, along }, { played, best, line }) =>
      `${move}に打つと、もう返せない${other}の石が辺に${played}個できます${along(line)}。最善なら${best}個です。`,
    missedStable: ({ move, mover, along }, { played, best, line }) =>
      `${move}では、もう返されない${mover}の辺の石が${played ? `${played}個にとどまります` : 'できません'}${along(line)}。最善なら${best}個です。`,
    wedge: ({ move, other, along }, { square, line }) =>
      `${move}に打つと、辺の石と石の間の${square}に${other}が割り込みます${along(line)}。`,
    unbalancedEdge: ({ move, other, along }, { square, squares, line }) =>
      `${move}に打つと、ウイング（${span(squares)}）を${other}に${square}で攻められます${along(line)}。`,
    quietTaken: ({ move, mover, other }, { square }) =>
      `${move}では、${mover}の中割りだった${square}を${other}に先に打たれます。`,
    quietGiven: ({ move, other }, { square }) =>
      `${move}に打つと、${other}に${square}の中割りを許します。`,
    missedQuiet: ({ move }, { played }) =>
      `${move}で返す石は空き${played}マスに接します。内側だけを返す中割りがありました。`,
    access: ({ move, other }, { square }) =>
      `${move}に打つと、${other}が打てなかった${square}に打てるようになります。`,
    tempo: ({ move, mover, other, along }, { square, line }) =>
      `${move}は手損です。${other}に${square}で辺の最後の手を打たれ、${mover}が他へ打つことになります${along(line)}。`,
    noSafeMove: ({ move, mover }, { line }) =>
      `${move}では手詰まりです。${line.join(' ')} のあと、${mover}は空いている隅の隣にしか打てません。`,
    pass: ({ move, mover, along }, { line }) =>
      `${move}に打つと、${mover}は打つ場所がなくなります${along(line)}。`,
    mobility: ({ move, other }, { played, best }) =>
      `${move}に打つと、${other}の打てる場所が${played}か所になります（最善なら${best}か所）。`,
    moreMoves: ({ other }, { played, best, line }) =>
      `${line.join(' ')} のあと、${other}の打てる場所が${played}か所になります（最善なら${best}か所）。`,
    fewMoves: ({ mover }, { played, best, line }) =>
      `${line.join(' ')} のあと、${mover}の打てる場所が${played ? `${played}か所になります` : 'なくなります'}（最善なら${best}か所）。`,
    frontier: ({ move, other }, { played }) =>
      `${move}は空きマスに接する石を${played}個返すので、${other}に挟まれやすくなります。`,
    wall: ({ move, mover }, { played, best, line }) =>
      `${move}は壁を作ります。${line.join(' ')} のあと、空きマスに接する${mover}の石が${played}個になります（最善なら${best}個）。`,
    parity: ({ move, other, along }, { squares, line }) =>
      `${move}に打つと、空き${listed(squares)}の最後の1マスを${other}に打たれます${along(line)}。`,
    evenRegion: ({ move, other }, { squares }) =>
      `${move}は${squares.length}マスの偶数空きに先に打つので、手止まりを${other}に打たれます。`,
    count: ({ move, mover }, { played, best }) =>
      `${move}では${mover}は${played}石で終わります（最善なら${best}石）。`,
  },
  merits: {
    takesAll: ({ move, along }, { bestLine }) => `${move}なら石を全部取れます${along(bestLine)}。`,
    takesCorner: ({ move, along }, { square, bestLine }) =>
      `${move}なら隅${bestLine.length > 1 ? `の${square}` : ''}を取れます${along(bestLine)}。`,
    takesDiagonal: ({ move, other, along }, { bestLine }) =>
      `${move}なら対角線を通せるので、${other}は隅を取れません${along(bestLine)}。`,
    gainsStable: ({ move, along }, { best, bestLine }) =>
      `${move}なら、もう返されない石が辺に${best}個できます${along(bestLine)}。`,
    wedges: ({ move, along }, { square, bestLine }) =>
      `${move}なら辺の石と石の間${bestLine.length > 1 ? `の${square}` : ''}に割り込めます${along(bestLine)}。`,
    attacksEdge: ({ move, along }, { squares, bestLine }) =>
      `${move}ならウイング（${span(squares)}）を攻められます${along(bestLine)}。`,
    quiet: ({ move }, { best }) =>
      `${move}は中割りで、返す石は${best ? `空き${best}マスにしか` : '空きマスに'}接しません。`,
    takesFirst: ({ move, other }) => `${move}は${other}も打ちたい場所を先に取ります。`,
    denies: ({ move, other }, { square }) => `${move}なら${other}の${square}を消せます。`,
    gainsAccess: ({ move, mover }, { square }) =>
      `${move}なら${mover}は${square}に打てるようになります。`,
    gainsTempo: ({ move, other, along }, { bestLine }) =>
      `${move}は手得です。辺の最後の手を打てるので、${other}が他へ打つことになります${along(bestLine)}。`,
    squeezes: ({ move, other, along }, { bestLine }) =>
      `${move}なら${other}は空いている隅の隣にしか打てなくなります${along(bestLine)}。`,
    forcesPass: ({ move, other, along }, { bestLine }) =>
      `${move}なら${other}をパスさせられます${along(bestLine)}。`,
    limitsMoves: ({ move, other }, { played, best }) =>
      `${move}なら${other}の打てる場所は${played}か所ではなく${best}か所です。`,
    keepsMoves: ({ mover }, { played, best, bestLine }) =>
      `${bestLine.join(' ')} なら${mover}の打てる場所は${played}か所ではなく${best}か所です。`,
    lastMove: ({ move, along }, { squares, bestLine }) =>
      squares.length > 1
        ? `${move}なら空き${listed(squares)}の手止まりを打てます${along(bestLine)}。`
        : `${move}は、あとでは打てなくなる1マスの空きを埋めます。`,
    oddRegion: ({ move }, { squares }) =>
      `${move}は${squares.length}マスの奇数空きに打つので、手止まりも打てます。`,
    endsWith: ({ move, mover }, { played, best }) =>
      `${move}なら${mover}は${played}石ではなく${best}石で終わります。`,
  },
};

export const REASON_WORDS: Translated<ReasonWords> = { en, ja };
