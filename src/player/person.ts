// Plays as a person of some rating does.
import type { Model } from '../people/file.ts';
import { emptiesOnEight } from '../people/patterns.ts';
import { Prospect } from '../people/prospect.ts';
import type { Game } from '../rules/index.ts';
import type { Random } from '../rules/random.ts';
import { drawPlace } from './chance.ts';
import type { Choice } from './types.ts';

/**
 * How the chances are bent, so that a rating plays as well as its people do. `npm run bench -- people`
 * checks the result. Ratings in between are interpolated.
 *
 * - `sharpness` is a power of the chances. Below the ratings of the data, it flattens them.
 * - `care` makes up for the plan that is lost by drawing each move afresh. Each disc that a move seems
 *   to lose takes this much off the logarithm of its chance: nothing at the start, and all at the end.
 */
const STYLES = [
  { rating: 800, sharpness: 0.45, care: 0 },
  { rating: 1200, sharpness: 0.95, care: 0.03 },
  { rating: 1500, sharpness: 1, care: 0.06 },
  { rating: 1800, sharpness: 1, care: 0.12 },
  { rating: 2200, sharpness: 1.3, care: 0.5 },
];
/** In seconds: the pause before a forced move, and what each nat of doubt among the moves adds. */
const PAUSE = { least: 0.3, perDoubt: 1.1 };
/** The first moves are played by heart, in this share of the time. */
const BY_HEART = { empties: 52, share: 0.4 };
/** In discs on 8×8, the margin of the model's own scores. */
const MARGIN = 12;

function styleAt(rating: number): (typeof STYLES)[number] {
  const next = STYLES.findIndex((style, i) => i > 0 && style.rating >= rating);
  const [low, high] = [STYLES[next - 1], STYLES[next]];
  const share = (rating - low.rating) / (high.rating - low.rating);
  const between = (knob: 'sharpness' | 'care'): number =>
    low[knob] + share * (high[knob] - low[knob]);
  return { rating, sharpness: between('sharpness'), care: between('care') };
}

export function chooseAsPerson(
  model: Model,
  game: Game,
  rating: number,
  random: Random,
): Choice & { pause: number } {
  const started = performance.now();
  const prospect = new Prospect(model, game);
  const { sharpness, care } = styleAt(rating);
  const chances = prospect.chances(rating);
  const empties = emptiesOnEight(game.size, game.empties);
  const perDisc = care * (1 - empties / 60);
  const best = Math.max(...prospect.scores);
  const place = drawPlace(
    chances.map(
      (chance, i) => chance ** sharpness * Math.exp(perDisc * (prospect.scores[i] - best)),
    ),
    random,
  );
  const move = prospect.moves[place];
  const doubt = chances.reduce((sum, chance) => sum - chance * Math.log(chance || 1), 0);
  const isByHeart = empties > BY_HEART.empties;
  const pace = (isByHeart ? BY_HEART.share : 1) * (0.7 + 0.6 * random());
  return {
    move,
    score: prospect.scores[place],
    margin: (MARGIN * game.size ** 2) / 64,
    kind: 'search',
    depth: 1,
    pv: [move],
    nodes: 0,
    seconds: (performance.now() - started) / 1000,
    pause: PAUSE.least + PAUSE.perDoubt * doubt * pace,
  };
}
