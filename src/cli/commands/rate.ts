import type { Command } from 'commander';
import { Ladder, RANDOM_LEVEL } from '../../match/ladder.ts';
import { dealtOpenings } from '../../match/openings.ts';
import { type MatchOptions, playMatch } from '../../match/referee.ts';
import type { Player } from '../../player/index.ts';
import { OpponentError, type OpponentFault } from '../../protocols/opponent.ts';
import { createRandom, drawOne } from '../../rules/random.ts';
import { stopSignal } from '../exit.ts';
import { addFlags, type Flags } from '../flags/flags.ts';
import { integer } from '../flags/numbers.ts';
import { addOpponentFlags, type OpponentFlags, withOpponent } from '../open/opponent.ts';
import { withPlayer } from '../open/player.ts';
import { warn } from '../output/output.ts';
import { startProgress } from '../output/progress.ts';
import { JSON_REPORT, TEXT_REPORT } from '../reports/rate.ts';

interface RateFlags extends Flags, OpponentFlags {
  games: number;
}

export function define(command: Command): void {
  addOpponentFlags(command)
    .description('find the level that another engine plays at')
    .option('--games <n>', 'the most games to play', integer(2, 10_000), 200);
  addFlags(command, 'seed', 'threads', 'hash', 'json').action(run);
}

function run(flags: RateFlags): Promise<void> {
  const { games, seed } = flags;
  return withPlayer(flags, (player, engine) =>
    withOpponent(flags, 8, (opponent) => {
      const ladder = new Ladder();
      const signal = stopSignal();
      const openings = dealtOpenings(engine, { seed, signal });
      const match = { player: atLevelOf(ladder, player, seed), opponent, openings, games, signal };
      return climb(ladder, match, flags);
    }),
  );
}

/** The player at whichever level the ladder has reached. */
function atLevelOf(ladder: Ladder, player: Player, seed?: number): MatchOptions['player'] {
  const random = createRandom(seed);
  return {
    async chooseMove(game, { signal }): Promise<{ move: string }> {
      const { level } = ladder;
      if (level !== RANDOM_LEVEL) return player.chooseMove(game, { level, signal });
      return { move: drawOne(game.legalMoves(), random) };
    },
  };
}

/** Plays and reports. However it ends, the games that were finished are summed up. */
async function climb(ladder: Ladder, match: MatchOptions, { json }: Flags): Promise<void> {
  const report = json ? JSON_REPORT : TEXT_REPORT;
  const progress = startProgress('Rating');
  let fault: OpponentFault | undefined;
  try {
    for await (const played of playMatch(match)) {
      const { level } = ladder;
      ladder.add(-played.margin);
      await report.game(played, level, ladder.placing());
      if (ladder.isSettled) return;
      progress.update(0, `game ${ladder.games + 1}, against level ${ladder.level}`);
    }
    warn(`the interval is still wide after ${ladder.games} games: allow more with --games`);
  } catch (error) {
    if (error instanceof OpponentError) fault = error.code;
    throw error;
  } finally {
    progress.stop();
    if (ladder.games > 0)
      await report.end({ opponent: match.opponent.name, ...ladder.placing(), fault });
  }
}
