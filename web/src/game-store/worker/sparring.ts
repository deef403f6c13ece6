// The worker's part of sparring: which of the stored games the computer opens from.
import type { Side } from 'flipline';
import { PlayerError, type SparringMove, sparringGames, sparringMove } from 'flipline/analysis';
import type { GameRecord } from 'flipline/formats';
import { type Batch, gamesOf } from '../model/batches.ts';
import { select } from './search.ts';

/** With neither field, every game counts. */
export interface Partner {
  player?: string;
  source?: string;
}

export interface PartnerReport {
  /** Every source that there is to choose from. */
  sources: string[];
  games: number;
  /** The player's name as the games spell it. */
  player?: string;
  fault?: PlayerError['code'];
  /** After a fault, the names that may have been meant. */
  names?: string[];
}

const MOST_NAMES = 5;

function findGames(
  batches: Batch[],
  { player = '', source }: Partner,
  side: Side,
): GameRecord[] | PlayerError {
  const records = gamesOf(select(batches, { source })).map(({ record }) => record);
  try {
    return player.trim() ? sparringGames(records, player, side) : records;
  } catch (error) {
    if (error instanceof PlayerError) return error;
    throw error;
  }
}

/** `side` is the computer's. */
export function describePartner(batches: Batch[], partner: Partner, side: Side): PartnerReport {
  const sources = [...new Set(batches.map(({ source }) => source))];
  const found = findGames(batches, partner, side);
  if (!Array.isArray(found)) {
    return { sources, games: 0, fault: found.code, names: found.names.slice(0, MOST_NAMES) };
  }
  const typed = partner.player?.trim();
  return { sources, games: found.length, player: typed && (found[0]?.[side] ?? typed) };
}

export function spar(
  batches: Batch[],
  partner: Partner,
  side: Side,
  position: string,
): SparringMove | null {
  const found = findGames(batches, partner, side);
  return Array.isArray(found) ? sparringMove(found, position) : null;
}
