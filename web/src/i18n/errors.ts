// The library's errors and warnings are in English, with a code. Japanese is made from the code.
import { BLACK, type Ply, type RulesError } from 'flipline';
import type { BookErrorCode } from 'flipline/book';
import type { EngineErrorCode } from 'flipline/engine';
import type { FormatErrorCode, Place, Warning } from 'flipline/formats';
import { language } from './language.ts';

/** An error or a warning, as data that can cross from a worker. */
export interface Fault {
  message: string;
  code?: string;
  place?: Place;
  ply?: Ply;
}

type Code =
  RulesError['code'] | FormatErrorCode | Warning['code'] | EngineErrorCode | BookErrorCode;

const REASONS: Record<Code, string> = {
  'bad-position': '局面が正しくありません。マスの数、石の文字（X、O、-）、手番を確認してください',
  'bad-size': '盤の大きさは4から26までの偶数です',
  'bad-square': '盤にそのマスはありません',
  'bad-transcript': '手順を読み取れません。f5d6c3 のように書いてください',
  'illegal-move': '打てない手があります',

  unreadable: 'ファイルを開けません',
  'unknown-format': '対応している形式の棋譜や局面が見つかりません',
  'too-large': '大きすぎて扱えません',
  syntax: '書式が正しくないか、途中で切れています',
  variant: '対応していないルールの対局です',
  'link-without-moves':
    'リンクに手順が含まれていません。リンク先の棋譜をコピーして貼り付けてください',

  'text-passed-over': '棋譜以外の文字列を読み飛ばしました',
  'ambiguous-lines': '続けて1局とも読めますが、1行を1局として読み込みました',
  'not-utf8':
    'UTF-8 でない文字があり、名前が正しくない可能性があります。UTF-8 で保存し直してください',
  'skipped-file': '対応していない形式のため読み飛ばしました',
  'no-names': '対局者名を表示するには .JOU と .TRN のファイルも一緒に取り込んでください',
  'unclear-result': '記録された結果から勝敗を判断できません',
  'illegal-variation': '打てない手を含む変化を除きました',
  'edited-board': '盤面が編集されているため、その局面から始まる対局として読み込みました',
  'repeated-tag': '同じタグが重複しています',

  'bad-option': 'エンジンの設定が正しくありません',
  'bad-weights': '評価関数のデータが壊れています',
  'unsupported-size': 'この大きさの盤には対応していません',
  'out-of-memory': 'メモリが足りません',
  'load-failed': 'エンジンのファイルを読み込めません。接続を確認してください',
  'worker-died': 'エンジンが予期せず停止しました',
  closed: 'エンジンは終了しています',

  'not-a-book': 'Edax (.dat)、Egaroucid (.egbk3)、flipline のどの定石ファイルでもありません',
  version: '対応していないバージョンのファイルです',
  'cut-off': 'ファイルが途中で切れています',
  corrupt: 'ファイルが壊れています',
  'bad-answer': '探索の結果が正しくありません',
  unwritable: 'ファイルに書き込めません',
};

const UNITS = { line: '行目', byte: 'バイト目', game: '局目', move: '手目' };

/** Where and why, in the chosen language. */
export function faultText({ message, code = '', place = {}, ply }: Fault): string {
  if (language.value === 'en' || !Object.hasOwn(REASONS, code)) return message;
  const numbers = Object.entries(UNITS).map(([unit, word]) => {
    const number = place[unit as keyof typeof UNITS];
    return number === undefined ? '' : number + word;
  });
  const where = [place.file, ...numbers].filter(Boolean).join('、');
  const why = ply ? illegalText(ply) : REASONS[code as Code];
  return where ? `${where}: ${why}` : why;
}

function illegalText({ color, move }: Ply): string {
  const side = color === BLACK ? '黒' : '白';
  return move === 'pass' ? `${side}はパスできません` : `${side}は${move}に打てません`;
}
