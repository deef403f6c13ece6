import * as v from 'valibot';
import { BLACK, quote, splitTranscript } from '../../rules/index.ts';
import { XOT_MOVES } from '../../rules/transcript.ts';
import { cleanText } from '../clean.ts';
import { unplayedVariant } from '../errors.ts';
import type { GameRecord, RecordedResult } from '../record/record.ts';
import { normalizeMove, Replay, usualStart } from '../record/replay.ts';
import { fromScore, ifPossible } from '../record/result.ts';
import { type JsonGame, optionalText } from './json-objects.ts';
import { check } from './row.ts';

/** The fields of an Othello Quest record that are read, with their keys in lower case. */
const QuestGame = v.object({
  players: v.optional(v.array(v.object({ name: optionalText })), []),
  position: v.object({
    moves: v.array(v.object({ m: optionalText, s: optionalText })),
    startpos: optionalText,
    size: v.optional(v.number(), 8),
  }),
  gtype: optionalText,
  created: v.optional(v.unknown()),
});

export function isQuest({ value: { position } }: JsonGame): boolean {
  return typeof position === 'object' && position !== null && !Array.isArray(position);
}

export function readQuest(game: JsonGame): GameRecord {
  const { players, position, gtype, created } = check(QuestGame, game);
  if (gtype && /anti|^go|shogi|chess|renju/i.test(gtype)) throw unplayedVariant(quote(gtype));
  const replay = new Replay(usualStart(String(position.size)));
  const dealt = splitTranscript(position.startpos?.toLowerCase() ?? '');
  for (const move of dealt) replay.play(move);
  for (const { m } of position.moves) if (m) replay.play(normalizeMove(m));
  return replay.record({
    black: cleanText(players[0]?.name),
    white: cleanText(players[1]?.name),
    date: typeof created === 'string' ? cleanText(created) : null,
    result: readEnding(cleanText(position.moves.findLast(({ s }) => s)?.s), replay),
    ...(dealt.length === XOT_MOVES && { xot: true }),
  });
}

/** An ending such as `LOSE:RESIGN` speaks for the side to move, and `SCORE:12` for Black. */
function readEnding(text: string | null, replay: Replay): RecordedResult | null {
  if (!text) return null;
  if (/^draw/i.test(text)) return { text, ...fromScore(0) };
  const [, margin] = /^score:\s*([+-]?\d{1,3})$/i.exec(text) ?? [];
  if (margin) return ifPossible({ text, ...fromScore(Number(margin)) }, replay.size);
  const [, verdict] = /^(win|lose):/i.exec(text) ?? [];
  if (!verdict || replay.isOver) return { text, winner: null, score: null };
  const blackWon = (verdict.toLowerCase() === 'win') === (replay.mover === BLACK);
  return { text, winner: blackWon ? 'black' : 'white', score: null };
}
