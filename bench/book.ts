import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { type Book, loadBook } from '../dist/book/index.node.js';
import { bookToRead } from '../dist/cli/commands/book/source.js';
import { BLACK, Game, makeScore } from '../dist/rules/index.js';
import { makeCount } from '../dist/words/count.js';
import { readTournamentGames } from './support/games.ts';
import { dataPath } from './support/run.ts';
import { mean } from './support/statistics.ts';

export function define(command: Command): void {
  command
    .description(
      'measure how long tournament games stay in a book, and its values in a perfect game',
    )
    .addOption(bookToRead())
    .option('--year <year>', 'of the games, which the book should not have seen', Number, 2025)
    .action(measure);
}

/** Black's score at the start and after each move, where the book has one. */
function valuesAlong(book: Book, transcript: string): (number | undefined)[] {
  const game = new Game();
  const valueNow = (): number | undefined => {
    const score = book.value(game)?.score;
    return score && (game.turn === BLACK ? score : -score);
  };
  const values = [valueNow()];
  for (const { move } of Game.fromTranscript(transcript).history) {
    game.play(move);
    values.push(valueNow());
  }
  return values;
}

async function measure({ book: file, year }: { book: string; year: number }): Promise<void> {
  const book = await loadBook(file);
  console.log(`${makeCount(book.size)} positions in ${makeCount(readFileSync(file).length)} bytes`);

  const games = await readTournamentGames(year, year);
  const stays = games.map(
    ({ moves }) => [...valuesAlong(book, moves), undefined].indexOf(undefined) - 1,
  );
  console.log(
    `${makeCount(games.length)} games of ${year} stay in it for ${mean(stays).toFixed(2)} moves`,
  );

  const perfect = readFileSync(dataPath('proved/perfect-8x8.txt'), 'utf8').trim();
  const held = valuesAlong(book, perfect).filter((score) => score !== undefined);
  const furthest = Math.max(...held.map(Math.abs));
  console.log(
    `It holds ${held.length} positions of a perfect game, at most ${furthest.toFixed(2)} from a draw:`,
  );
  console.log(held.map((score) => makeScore(score, 2)).join(' '));
}
