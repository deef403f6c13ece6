import type { Command } from 'commander';
import { pliesOf } from '../dist/analysis/coach/reasons/explain.js';
import { isMistake, type ReviewedMove, reviewGame } from '../dist/analysis/index.js';
import { describeMistake } from '../dist/analysis/report/wording.js';
import { createEngine, DEFAULT_LEVEL, type Engine } from '../dist/engine/index.node.js';
import { Game } from '../dist/rules/index.js';
import { readTournamentGames, spread } from './support/games.ts';
import { readPeopleGames } from './support/people-games.ts';
import { dataPath } from './support/run.ts';
import { percent } from './support/statistics.ts';

const SHORT_LINE = 5;

export function define(command: Command): void {
  command
    .description("count the mistakes in people's games that are explained, and how simply")
    .option('--level <level>', 'the level that reviews', Number, DEFAULT_LEVEL)
    .option('--games <n>', 'rated online games, and as many of WTHOR 2020-2025', Number, 30)
    .option(
      '--show <n>',
      'also print so many key moments of each, to be read on the board',
      Number,
      0,
    )
    .action(async ({ level, games, show }: Record<'level' | 'games' | 'show', number>) => {
      const engine = await createEngine({ threads: 1 });
      const sources = {
        Online: (await readPeopleGames([dataPath('people/rated.csv')], true)).map(({ moves }) =>
          moves.join(' '),
        ),
        WTHOR: (await readTournamentGames(2020, 2025)).map(({ moves }) => moves),
      };
      for (const [name, transcripts] of Object.entries(sources)) {
        const mistakes: ReviewedMove[] = [];
        for (const transcript of spread(transcripts, games)) {
          const { moves } = await reviewGame(engine, Game.fromTranscript(transcript), { level });
          mistakes.push(...moves.filter(isMistake));
        }
        console.log(name);
        await report(engine, mistakes);
        spread(
          mistakes.filter(({ key }) => key),
          show,
        ).forEach(printMoment);
      }
      await engine.close();
    });
}

function printMoment(move: ReviewedMove): void {
  const lines = [move.playedPv, move.pv].map((line) => line.join(' '));
  console.log(['', new Game(move.position), ...lines, describeMistake(move).join(' ')].join('\n'));
}

async function report(engine: Engine, mistakes: readonly ReviewedMove[]): Promise<void> {
  const share = <Item>(label: string, all: readonly Item[], test: (item: Item) => boolean): void =>
    console.log(`  ${label}: ${percent(all.filter(test).length, all.length)} of ${all.length}`);
  const isExplained = ({ reasons, merits }: ReviewedMove): boolean =>
    reasons.length + merits.length > 0;
  const firsts = mistakes.flatMap(({ reasons }) => reasons.slice(0, 1));
  const gains: boolean[] = [];
  for (const move of mistakes) gains.push(...(await checkGain(engine, move)));

  share(
    'Key moments with a reason or a merit',
    mistakes.filter(({ key }) => key),
    isExplained,
  );
  share('Mistakes with one', mistakes, isExplained);
  share(
    `First reasons of at most ${SHORT_LINE} plies`,
    firsts,
    (first) => pliesOf(first) <= SHORT_LINE,
  );
  share('Proved replies whose gain a fresh solve confirms', gains, Boolean);
  const kinds = [...new Set(firsts.map(({ kind }) => kind))]
    .map((kind) => ({ kind, count: firsts.filter((first) => first.kind === kind).length }))
    .sort((a, b) => b.count - a.count);
  console.log(`  First: ${kinds.map(({ kind, count }) => `${kind} ${count}`).join(', ')}`);
}

/** Whether a proved reply's gain is right, or nothing if the move has none. */
async function checkGain(engine: Engine, move: ReviewedMove): Promise<boolean[]> {
  const reply = move.reasons.find((reason) => reason.kind === 'reply');
  if (reply?.kind !== 'reply' || move.kind !== 'exact') return [];
  const game = Game.fromTranscript(move.move, move.position);
  const [first, second] = (await engine.analyze(game, { exactEmpties: game.empties })).moves;
  return [first.move === reply.line[1] && first.score - second.score === reply.gain];
}
