// Reads a paste or files into games and studies. Nothing is stored here.
import { FormatError, type GameRecord, type Place, parseGames } from 'flipline/formats';
import type { Fault } from '../../i18n/errors.ts';
import { withComputerTags } from '../model/computer-game.ts';
import { type Source, studyIn, withoutNotesTag, withoutSourceTags } from '../model/export-tags.ts';
import { type PackedRecord, pack } from '../model/packed-record.ts';
import { type NameTables, rememberedTables } from './name-tables.ts';

export interface Arrival extends PackedRecord {
  /** Set if an export tagged the game. */
  from?: Source;
  place?: Place;
}

export interface Reading {
  arrivals: Arrival[];
  tables: NameTables;
  /** The first few messages of each kind. */
  faults: Fault[];
  warnings: Fault[];
  faultCount: number;
  /** The studies of an export, which the page stores. */
  studies: (PackedRecord & { name: string })[];
  /** The names that an export marks as the user's. */
  myNames: Set<string>;
}

const GAMES_PER_REPORT = 2000;
const MESSAGES_SHOWN = 3;

export async function readInput(
  input: string | File[],
  onProgress: (count: number) => void,
): Promise<Reading> {
  const reading: Reading = {
    arrivals: [],
    tables: new Map(),
    studies: [],
    myNames: new Set(),
    faults: [],
    warnings: [],
    faultCount: 0,
  };
  const { arrivals, tables, studies, faults, warnings } = reading;
  const remembered = typeof input === 'string' ? [] : await rememberedTables();
  const entries = parseGames([...remembered, ...[input].flat()], {
    onWarning(message, warning) {
      if (warnings.length < MESSAGES_SHOWN) warnings.push({ message, ...warning });
    },
    onNameTable(kind, bytes) {
      if (!remembered.some(({ data }) => data === bytes)) tables.set(kind, bytes);
    },
  });
  function refuse({ message, code, place, ply }: FormatError): void {
    if (++reading.faultCount <= MESSAGES_SHOWN) faults.push({ message, code, place, ply });
  }
  function take({ place, ...tagged }: GameRecord): void {
    const whole = withoutNotesTag(tagged);
    const study = studyIn(whole);
    if (study) {
      studies.push({ name: study.name, ...pack(study.record) });
      return;
    }
    const { record, from, me } = withoutSourceTags(withComputerTags(whole));
    if (me) reading.myNames.add(me);
    const count = arrivals.push({ ...pack(record), from, place });
    if (count % GAMES_PER_REPORT === 0) onProgress(count);
  }
  for await (const entry of entries) {
    try {
      if (entry instanceof FormatError) refuse(entry);
      else take(entry);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      refuse(error);
    }
  }
  return reading;
}
