import type { Command } from 'commander';
import { createEngine } from '../dist/engine/index.node.js';
import { dealtOpenings } from '../dist/match/openings.js';
import { playMatch } from '../dist/match/referee.js';
import { Scorecard } from '../dist/match/scorecard.js';
import { createPlayer } from '../dist/player/index.js';
import type { Opponent } from '../dist/protocols/opponent.js';
import type { Game } from '../dist/rules/index.js';
import { createRandom } from '../dist/rules/random.js';

/** Each level plays the one this far below it. The lowest levels meet a beginner instead. */
const GAP = 2;
const CORNERS = ['a1', 'h1', 'a8', 'h8'];

export function define(command: Command): void {
  command
    .description('play each level against the one two below it, and the lowest against a beginner')
    .option('--games <n>', 'games in each match', Number, 100)
    .option('--from <level>', 'the first level', Number, 1)
    .option('--to <level>', 'the last level', Number, 12)
    .action(async ({ games, from, to }: { games: number; from: number; to: number }) => {
      const engine = await createEngine({ threads: 1, hash: 4 });
      const random = createRandom(1);
      const openings: Game[] = [];
      for await (const opening of dealtOpenings(engine, { seed: 1 })) {
        if (openings.push(opening) * 2 >= games) break;
      }

      async function opponentBelow(level: number): Promise<Opponent> {
        if (level <= GAP) {
          return stateless('a beginner', async (game) => {
            const moves = game.legalMoves();
            const corner = moves.find((move) => CORNERS.includes(move));
            return corner ?? moves[Math.floor(random() * moves.length)];
          });
        }
        const weaker = await createPlayer({ engine, level: level - GAP, seed: 2 });
        const name = `level ${level - GAP}`;
        return stateless(name, async (game) => (await weaker.chooseMove(game)).move);
      }

      for (let level = from; level <= to; level++) {
        const player = await createPlayer({ engine, level, seed: 1 });
        const opponent = await opponentBelow(level);
        const card = new Scorecard();
        for await (const game of playMatch({ player, opponent, openings, games })) card.add(game);

        const { score, discs, elo, eloLow, eloHigh, seconds } = card.summary();
        const failed = level > GAP && score <= 0.5;
        console.log(
          `level ${level} against ${opponent.name}: ${(score * 100).toFixed(1)}%, ` +
            `${discs.toFixed(1)} discs, Elo ${elo.toFixed(0)} ` +
            `(${eloLow.toFixed(0)} to ${eloHigh.toFixed(0)}), ` +
            `${(seconds / games).toFixed(2)} s a game${failed ? '  NOT STRONGER' : ''}`,
        );
        if (failed) process.exitCode = 1;
      }
      await engine.close();
    });
}

function stateless(name: string, think: Opponent['think']): Opponent {
  return { name, think, newGame: async () => {}, follow: async () => {} };
}
