// Why a move is a mistake, for someone who knows the rules and none of the game's terms.
import type { Reason } from 'flipline/analysis';
import { pluralize } from 'flipline/words';
import { translated } from './language.ts';

/** The move, and the names of the side that played it and of the other. */
export interface Parties {
  move: string;
  mover: string;
  other: string;
}

export type Sentences = {
  [Kind in Reason['kind']]: (parties: Parties, reason: Reason & { kind: Kind }) => string;
} & {
  /** What a screen reader says of a square that a sentence is about. */
  spoken: string;
};

const en: Sentences = {
  spoken: 'marked',
  corner: ({ move, other }, { square }) => `${move} lets ${other} take the corner ${square}.`,
  missedCorner: ({ move }, { square }) => `${move} misses the chance to take the corner ${square}.`,
  xSquare: ({ move, other }, { corner }) =>
    `${move} is next to the empty corner ${corner}, and can open the way there for ${other}.`,
  cSquare: ({ move, other }, { corner }) =>
    `${move} is next to the empty corner ${corner}, and can open the way there for ${other}.`,
  mobility: ({ move, other }, { played, best }) =>
    `${move} gives ${other} ${played} moves to choose from, instead of ${best || 'none'}.`,
  fewMoves: ({ move, mover }, { played, best }) =>
    `After ${move} and the reply, ${mover} has ${played ? pluralize(played, 'move') : 'no move'} to choose from, instead of ${best}.`,
  frontier: ({ move, other }, { played }) =>
    `${move} turns ${played} discs that touch empty squares, where ${other} can get at them.`,
  wedge: ({ move, other }, { square }) =>
    `${move} lets ${other} slip in between two discs on the edge, at ${square}.`,
  stable: ({ move, other }, { played, best }) =>
    `After ${move}, ${other} gets ${played} edge discs that can never be turned, instead of ${best || 'none'}.`,
  missedStable: ({ move, mover }, { played, best }) =>
    `After ${move}, ${mover} gets ${played ? pluralize(played, 'edge disc') : 'no edge disc'} that can never be turned, instead of ${best}.`,
  parity: ({ move, other }, { squares }) =>
    `${move} gives ${other} the last move in the gap ${squares.join(' ')}.`,
  pass: ({ move, mover }) => `After ${move}, ${mover} runs out of moves and has to pass.`,
  wipeout: ({ move, other }) => `${move} lets ${other} take every disc.`,
  missedWipeout: ({ move }) => `${move} misses a way to take every disc.`,
};

const ja: Sentences = {
  spoken: '注目',
  corner: ({ move, other }, { square }) => `${move}に打つと、${other}に隅の${square}を取られます。`,
  missedCorner: ({ move }, { square }) => `${move}では、隅の${square}を取るチャンスを逃します。`,
  xSquare: ({ move, other }, { corner }) =>
    `${move}は空いている隅${corner}の斜め隣で、${other}が隅を取る足がかりになります。`,
  cSquare: ({ move, other }, { corner }) =>
    `${move}は空いている隅${corner}の隣で、${other}が隅を取る足がかりになります。`,
  mobility: ({ move, other }, { played, best }) =>
    `${move}に打つと、${other}の打てる場所が${played}か所になります（最善なら${best}か所）。`,
  fewMoves: ({ move, mover }, { played, best }) =>
    `${move}に打つと、次に${mover}の打てる場所が${played ? `${played}か所になります` : 'なくなります'}（最善なら${best}か所）。`,
  frontier: ({ move, other }, { played }) =>
    `${move}は空きマスに接する石を${played}個返すので、${other}に挟まれやすくなります。`,
  wedge: ({ move, other }, { square }) =>
    `${move}に打つと、辺の石と石の間の${square}に${other}が割り込みます。`,
  stable: ({ move, other }, { played, best }) =>
    `${move}に打つと、もう返せない${other}の石が辺に${played}個できます（最善なら${best}個）。`,
  missedStable: ({ move, mover }, { played, best }) =>
    `${move}では、もう返されない${mover}の辺の石が${played ? `${played}個にとどまります` : 'できません'}（最善なら${best}個）。`,
  parity: ({ move, other }, { squares }) =>
    `${move}に打つと、空き（${squares.join('・')}）の最後の1マスを${other}に打たれます。`,
  pass: ({ move, mover }) => `${move}に打つと、${mover}は打つ場所がなくなり、パスになります。`,
  wipeout: ({ move, other }) => `${move}に打つと、${other}に石を全部取られます。`,
  missedWipeout: ({ move }) => `${move}では、石を全部取るチャンスを逃します。`,
};

export const sentences = translated(en, ja);
