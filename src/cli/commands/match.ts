import { stat } from 'node:fs/promises';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { makeGgf } from '../../formats/codecs/ggf.ts';
import { FormatError } from '../../formats/errors.ts';
import { detect } from '../../formats/input/detect.ts';
import { type GameRecord, toRecord } from '../../formats/record/record.ts';
import { dealtOpenings, listedOpenings } from '../../match/openings.ts';
import { type MatchOptions, playMatch, toMatchRecord } from '../../match/referee.ts';
import { Scorecard } from '../../match/scorecard.ts';
import type { Hypotheses } from '../../match/statistics.ts';
import { OpponentError, type OpponentFault } from '../../protocols/opponent.ts';
import { Game, startPosition } from '../../rules/index.ts';
import { extendFile } from '../../write.node.ts';
import { outliveReader, stopSignal } from '../exit.ts';
import { addFlags, type Flags, PLAY_FLAGS } from '../flags/flags.ts';
import { boardSize, integer } from '../flags/numbers.ts';
import { readEntries } from '../input/input.ts';
import { readHead } from '../input/read-bytes.ts';
import { addOpponentFlags, type OpponentFlags, withOpponent } from '../open/opponent.ts';
import { checkSize, withPlayer } from '../open/player.ts';
import { warn } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';
import { JSON_REPORT, TEXT_REPORT } from '../reports/match.ts';

interface MatchFlags extends Flags, OpponentFlags {
  openings?: string;
  size?: number;
  games: number;
  equalTime?: boolean;
  sprt?: Hypotheses;
  save?: string;
}

const MAX_GAMES = 1_000_000;
/** Enough of a file to tell its format. */
const HEAD_BYTES = 2 ** 16;

export function define(command: Command): void {
  addOpponentFlags(command)
    .description('play a match against another engine, and measure the difference')
    .option('--games <n>', 'games to play, two from each opening', integer(1, MAX_GAMES), 100)
    .option('--size <n>', "squares along a side (default: the openings' size, or 8)", boardSize)
    .option('--openings <file|none>', 'start from these (default: balanced random ones)')
    .addOption(
      new Option('--equal-time', 'think no longer in all than the opponent does').conflicts([
        'level',
        'depth',
        'time',
      ]),
    )
    .option('--sprt <elo0,elo1>', 'stop once one of two Elo differences is accepted', readSprt)
    .option('--save <file>', 'add each game to this GGF file');
  addFlags(command, ...PLAY_FLAGS, 'json').action(run);
}

async function run(flags: MatchFlags): Promise<void> {
  const { games, seed, equalTime } = flags;
  const listed = await readOpenings(flags);
  const size = listed?.[0].size ?? flags.size ?? 8;
  if (flags.save) {
    await checkSaveFile(flags.save);
    outliveReader();
  }

  await withPlayer(flags, async (player, engine) => {
    await checkSize(flags, engine, size);
    const signal = stopSignal();
    const openings = listed
      ? listedOpenings(listed, Math.ceil(games / 2), seed)
      : dealtOpenings(engine, { seed, size, signal });
    await withOpponent(flags, size, (opponent) =>
      referee({ player, opponent, openings, games, equalTime, signal }, flags),
    );
  });
}

/** Plays and reports. However the match ends, the games that were finished are summed up. */
async function referee(match: MatchOptions, flags: MatchFlags): Promise<void> {
  const report = flags.json ? JSON_REPORT : TEXT_REPORT;
  const opponent = match.opponent.name;
  const card = new Scorecard(flags.sprt);
  const progress = startProgress('Playing', match.games);
  let fault: OpponentFault | undefined;
  try {
    for await (const played of playMatch(match)) {
      card.add(played);
      if (flags.save) await extendFile(flags.save, `${makeGgf(toMatchRecord(played, opponent))}\n`);
      await report.game(played, card.summary());
      progress.update(card.games);
      if (card.isDecided) break;
    }
  } catch (error) {
    if (error instanceof OpponentError) fault = error.code;
    throw error;
  } finally {
    progress.stop();
    if (card.games > 0) await report.end({ opponent, ...card.summary(), fault });
  }
  const { seconds, opponentSeconds } = card.summary();
  if (match.equalTime && seconds > opponentSeconds) {
    warn('the opponent moves faster than flipline can, so the times were not equal');
  }
}

/** Fails now, and not after the first game, if the file cannot be written or would be spoiled. */
async function checkSaveFile(path: string): Promise<void> {
  await extendFile(path, '');
  const head = (await stat(path)).isFile() ? String(await readHead(path, HEAD_BYTES)) : '';
  if (head.trim() === '' || detect(head)?.format === 'ggf') return;
  const reason = 'this is not a file of GGF games in UTF-8, so give --save another name';
  throw new FormatError('unknown-format', reason, { file: path });
}

/** The user's openings. One that is bad stops the match, whose result would depend on it. */
async function readOpenings(flags: MatchFlags): Promise<GameRecord[] | undefined> {
  if (flags.openings === undefined) return undefined;
  if (flags.openings === 'none') return [toRecord(new Game(flags.size))];

  const records: GameRecord[] = [];
  for await (const entry of readEntries([flags.openings])) {
    if (entry instanceof FormatError) throw entry;
    const flaw = flawOf(entry, flags.size ?? records[0]?.size ?? entry.size, flags.protocol);
    if (flaw) throw new FormatError('variant', flaw, entry.place);
    records.push(entry);
  }
  if (records.length * 2 < flags.games) {
    warn(`there are openings for ${records.length * 2} games, so later games may repeat them`);
  }
  return records;
}

function flawOf(opening: GameRecord, matchSize: number, protocol: string): string | undefined {
  const { size, start, finished } = opening;
  if (size !== matchSize) {
    return `this opening is on ${size}×${size}, and the match on ${matchSize}×${matchSize}`;
  }
  if (finished) return 'this game is over, so it is no opening';
  if (protocol === 'gtp' && start !== startPosition(size)) {
    return 'GTP cannot set up a position; give the moves that lead to it, or use --protocol nboard';
  }
  return undefined;
}

function readSprt(text: string): Hypotheses {
  const [, weaker, stronger] = /^([-+]?[\d.]+)\s*,\s*([-+]?[\d.]+)$/.exec(text.trim()) ?? [];
  if (Number(weaker) < Number(stronger)) return [Number(weaker), Number(stronger)];
  throw new InvalidArgumentError('Give two Elo differences, the lower first, such as 0,10.');
}
