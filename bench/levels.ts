import type { Command } from 'commander';
import { createEngine } from '../dist/engine/index.node.js';
import { playMatch } from '../dist/match/referee.js';
import { Scorecard } from '../dist/match/scorecard.js';
import { createPlayer, type Player } from '../dist/player/index.js';
import { balancedOpenings } from '../dist/player/openings.js';
import type { Opponent } from '../dist/protocols/opponent.js';
import { Game } from '../dist/rules/index.js';
import { beginner, stateless } from './support/beginner.ts';

interface Flags {
  games: number;
  from: number;
  to: number;
  gap: number;
  size: number;
  beginners?: boolean;
  time?: number;
}

export function define(command: Command): void {
  command
    .description('play each level against a lower one, or against models of a beginner')
    .option('--games <n>', 'games in each match', Number, 100)
    .option('--from <level>', 'the first level', Number, 1)
    .option('--to <level>', 'the last level', Number, 12)
    .option('--gap <n>', 'how many levels lower the opponent is', Number, 2)
    .option('--size <n>', 'squares along a side', Number, 8)
    .option('--beginners', 'every level plays the beginners, as the lowest always do')
    .option('--time <seconds>', 'in place of levels, play a beginner with this time a move', Number)
    .action(run);
}

async function run({ games, from, to, gap, size, beginners, time }: Flags): Promise<void> {
  const engine = await createEngine({ threads: 1, hash: 4 });
  const openings: Game[] = [];
  for await (const moves of balancedOpenings(engine, { seed: 1, size })) {
    if (openings.push(Game.fromTranscript(moves.join(''), size)) * 2 >= games) break;
  }

  async function report(
    name: string,
    player: Player,
    opponent: Opponent,
    least = 0,
  ): Promise<void> {
    const card = new Scorecard();
    for await (const game of playMatch({ player, opponent, openings, games })) card.add(game);
    const { score, discs, elo, eloLow, eloHigh, seconds } = card.summary();
    console.log(
      `${name} against ${opponent.name}: ${(score * 100).toFixed(1)}%, ` +
        `${discs.toFixed(1)} discs, Elo ${elo.toFixed(0)} ` +
        `(${eloLow.toFixed(0)} to ${eloHigh.toFixed(0)}), ` +
        `${(seconds / games).toFixed(2)} s a game${score < least ? '  TOO WEAK' : ''}`,
    );
    if (score < least) process.exitCode = 1;
  }

  if (time) await report(`${time} s`, await createPlayer({ engine, time }), beginner(false), 0.98);
  for (let level = from; level <= to && !time; level++) {
    const name = `level ${level}`;
    const player = await createPlayer({ engine, level, seed: 1 });
    if (beginners || level <= gap) {
      for (const isWary of [false, true]) await report(name, player, beginner(isWary));
      continue;
    }
    const weaker = await createPlayer({ engine, level: level - gap, seed: 2 });
    const think = async (game: Game): Promise<string> => (await weaker.chooseMove(game)).move;
    await report(name, player, stateless(`level ${level - gap}`, think), 0.501);
  }
  await engine.close();
}
