import type { Command } from 'commander';
import { decodeModel, encodeModel } from '../../dist/people/file.js';
import { createRandom } from '../../dist/rules/random.js';
import { replaceFile } from '../../dist/write.node.js';
import { printFigures } from '../support/people-figures.ts';
import { isKeptAside, readPeopleGames, shuffled } from '../support/people-games.ts';
import { createScorer } from '../support/scorer.ts';
import { mean } from '../support/statistics.ts';
import { examplesOf } from './people/examples.ts';
import { countOpenings, fitEvaluation } from './people/knowledge.ts';
import { compileNetwork, Learner } from './people/learner.ts';
import { fitScale } from './people/scale.ts';
import { learnFromAll, learnRatings } from './people/schedule.ts';

interface Flags {
  unrated?: string[];
  credit: string;
  most: number;
  passes: number;
  out: string;
}

export function define(command: Command): void {
  command
    .description('fit the model of people, and check it on every fourth rated game')
    .argument('<rated...>', 'files of games with black_rating and white_rating')
    .option('--unrated <files...>', 'files of games whose ratings are missing or on another scale')
    .requiredOption('--credit <text>', 'whose games they are; the file keeps this')
    .option(
      '--most <n>',
      'learn the moves of at most so many games, rated ones first',
      Number,
      23_000,
    )
    .option('--passes <n>', 'passes over the games', Number, 6)
    .option('--out <file>', 'where the model goes', 'assets/people.bin')
    .action(run);
}

async function run(
  files: string[],
  { unrated = [], credit, most, passes, out }: Flags,
): Promise<void> {
  const rated = await readPeopleGames(files, true);
  if (rated.length === 0) throw new Error('there is no rated game on 8×8');
  const random = createRandom(1);
  const games = [
    ...rated.filter((game, index) => !isKeptAside(game, index)),
    ...shuffled(await readPeopleGames(unrated, false), random),
  ];
  console.log(`Fitting the evaluation along ${games.length} games`);
  const scorer = await createScorer();
  const values = fitEvaluation(games, scorer, random);
  const knowledge = { values, openings: countOpenings(games) };
  console.log('Describing their moves');
  const examples = games.slice(0, most).flatMap((game) => examplesOf(game, knowledge, random));

  const learner = new Learner(await compileNetwork(), random);
  for (const { loss, means } of learnFromAll(learner, examples, passes, random)) {
    const standards = [...means].map(
      ([source, rating]) => `; ${source} plays at ${rating.toFixed(0)}`,
    );
    console.log(`Log loss ${loss.toFixed(3)}${standards.join('')}`);
  }
  learnRatings(learner, examples, 'scale', random);

  const ratings = examples.flatMap(({ rating }) => rating ?? []);
  const middle = mean(ratings);
  const spread = Math.sqrt(mean(ratings.map((rating) => (rating - middle) ** 2)));
  const players = { mean: Math.round(middle), spread: Math.ceil(spread) || 1 };
  const model = { ...knowledge, weights: learner.weights, players };
  // The last step half learns the rated games by heart, which would make the margins too narrow.
  const scale = fitScale(
    model,
    games.filter(({ ratings }) => ratings),
    scorer,
  );
  learnRatings(learner, examples, 'players', random);
  const file = await encodeModel({ ...model, scale, credit });
  await replaceFile(out, file);
  console.log(`Wrote ${file.length} bytes to ${out}`);
  printFigures(await decodeModel(file, out), rated.filter(isKeptAside), scorer);
}
