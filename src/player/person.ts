// Plays as a person of some rating does.

import { cornersOf } from '../engine/plain/features.ts';
import type { Model } from '../people/file.ts';
import { emptiesOnEight } from '../people/patterns.ts';
import { Prospect } from '../people/prospect.ts';
import { EMPTY, type Game, makeSquare } from '../rules/index.ts';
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
 * - `rashness` multiplies the chance of an X-square, which weak people play more than the model does.
 */
const STYLES = [
  { rating: 800, sharpness: 0.5, care: 0, rashness: 1.8 },
  { rating: 1000, sharpness: 0.85, care: 0.025, rashness: 2.5 },
  { rating: 1200, sharpness: 1, care: 0.045, rashness: 2.8 },
  { rating: 1500, sharpness: 1, care: 0.06, rashness: 1.25 },
  { rating: 1800, sharpness: 0.95, care: 0.12, rashness: 1 },
  { rating: 2200, sharpness: 1.5, care: 0.7, rashness: 1 },
];
type Style = (typeof STYLES)[number];
/** In seconds: the pause before a forced move, and what each nat of doubt among the moves adds. */
const PAUSE = { least: 0.3, perDoubt: 1.1 };
/** The first moves are played by heart, in this share of the time. */
const BY_HEART = { empties: 52, share: 0.4 };
/** In discs on 8×8, the margin of the model's own scores. */
const MARGIN = 12;

function knobAt(rating: number, knob: keyof Style): number {
  const next = STYLES.findIndex((style, i) => i > 0 && style.rating >= rating);
  const [low, high] = [STYLES[next - 1], STYLES[next]];
  return (
    low[knob] + ((rating - low.rating) / (high.rating - low.rating)) * (high[knob] - low[knob])
  );
}

/** The squares diagonally beside the empty corners. */
function xSquaresOf({ board, size }: Game): string[] {
  return cornersOf(board)
    .filter(({ pos }) => board.disc(pos) === EMPTY)
    .map(({ pos, across, down }) => pos + across + down)
    .map((pos) => makeSquare(board.y(pos) * size + board.x(pos), size));
}

/** How often a rating plays each move, in proportion. */
function weightsOf(prospect: Prospect, game: Game, rating: number): number[] {
  const { moves, scores } = prospect;
  const best = Math.max(...scores);
  const perDisc = knobAt(rating, 'care') * (1 - emptiesOnEight(game.size, game.empties) / 60);
  const xSquares = xSquaresOf(game);
  return prospect.chances(rating).map((chance, i) => {
    const rashness = xSquares.includes(moves[i]) ? knobAt(rating, 'rashness') : 1;
    return (
      rashness * chance ** knobAt(rating, 'sharpness') * Math.exp(perDisc * (scores[i] - best))
    );
  });
}

export function chooseAsPerson(
  model: Model,
  game: Game,
  rating: number,
  random: Random,
): Choice & { pause: number } {
  const started = performance.now();
  const prospect = new Prospect(model, game);
  const place = drawPlace(weightsOf(prospect, game, rating), random);
  const move = prospect.moves[place];
  const doubt = prospect
    .chances(rating)
    .reduce((sum, chance) => sum - chance * Math.log(chance || 1), 0);
  const isByHeart = emptiesOnEight(game.size, game.empties) > BY_HEART.empties;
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
