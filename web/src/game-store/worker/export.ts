// JSON is the one format that holds all of a record, so exports are in it.
import { FormatError, type GameRecord, makeGames } from 'flipline/formats';
import type { Batch } from '../model/batches.ts';
import { type ComputerWords, withComputerNames } from '../model/computer-game.ts';
import { withNotesTag, withSourceTags, withStudyTags } from '../model/export-tags.ts';
import { type PackedRecord, pack, unpack } from '../model/packed-record.ts';
import { makeNameTest } from '../model/users-games.ts';

export interface ExportRequest {
  words: ComputerWords;
  myNames: string[];
  studies: (PackedRecord & { name: string })[];
}

export interface Exported {
  file: Blob;
  /** The games and studies whose notes no file of games can hold. They went without them. */
  shortened: string[];
}

export function exportGames(
  batches: Batch[],
  { words, myNames, studies }: ExportRequest,
): Exported {
  const isMine = makeNameTest(myNames);
  const games = batches.flatMap((batch) =>
    batch.games.map((game) => {
      const me = [game.record.black, game.record.white].find(isMine);
      return withSourceTags(withComputerNames(unpack(game), words), batch, me);
    }),
  );
  const named = studies.map((study) => withStudyTags({ name: study.name, record: unpack(study) }));
  const shortened: string[] = [];
  const lines = [...games, ...named].map((record) => {
    const line = lineWithinLimit(record) ?? lineWithinLimit(withNotesTag(record));
    if (line) return line;
    shortened.push(record.tags?.FliplineName ?? `${record.black ?? '?'} – ${record.white ?? '?'}`);
    return lineWithinLimit(pack(record).record) ?? '';
  });
  return { file: new Blob([lines.join('')]), shortened };
}

function lineWithinLimit(record: GameRecord): string | undefined {
  try {
    return makeGames([record], 'json');
  } catch (error) {
    if (error instanceof FormatError && error.code === 'too-large') return undefined;
    throw error;
  }
}
