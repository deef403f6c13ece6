// Plays as a person of some rating does.

import { cornersOf } from '../engine/plain/features.ts';
import type { Model } from '../people/file.ts';
import { lookAhead } from '../people/look-ahead.ts';
import { emptiesOnEight } from '../people/patterns.ts';
import { Prospect } from '../people/prospect.ts';
import { Sketch } from '../people/sketch.ts';
import { EMPTY, type Game, makeSquare } from '../rules/index.ts';
import type { Random } from '../rules/random.ts';
import { drawPlace } from '../rules/random.ts';
import { valueAtRating } from './by-rating.ts';
import type { Choice } from './types.ts';

/**
 * How the chances are bent, so that a rating plays as well as its people do. `npm run bench -- people`
 * checks the result. Ratings in between are interpolated.
 *
 * - `sharpness` is a power of the chances. Below the ratings of the data, it flattens them.
 * - `care` makes up for the plan that is lost by drawing each move afresh. Each disc that a move seems
 *   to lose takes this much off the logarithm of its chance: nothing at the start, and all at the end.
 * - `xSquare` and `corner` multiply the chances of those moves, which weak people play more often
 *   than the model alone does in its own games.
 * - `foresight` is the share of moves on which care goes by a longer look than the model's own.
 */
const STYLES = [
  { rating: 800, sharpness: 0.55, care: 0, xSquare: 1.8, corner: 1.5, foresight: 0 },
  { rating: 1000, sharpness: 0.85, care: 0.02, xSquare: 2.5, corner: 1.7, foresight: 0 },
  { rating: 1200, sharpness: 1, care: 0.035, xSquare: 2.6, corner: 1.7, foresight: 0 },
  { rating: 1500, sharpness: 1, care: 0.04, xSquare: 1.15, corner: 1.1, foresight: 0 },
  { rating: 1800, sharpness: 1, care: 0.11, xSquare: 1, corner: 1, foresight: 0 },
  { rating: 2000, sharpness: 1.05, care: 0.25, xSquare: 1, corner: 1, foresight: 0.3 },
  { rating: 2200, sharpness: 1.2, care: 0.8, xSquare: 1, corner: 1, foresight: 1 },
];

/** The longer look, in plies after the move, and the empty squares from which it reaches the end. */
const LONGER_LOOK = { plies: 3, empties: 10, mostSize: 8 };
/**
 * In seconds: the pause before a forced move, and what each nat of entropy in the moves' chances
 * adds.
 */
const PAUSE = { least: 0.3, perDoubt: 1.1 };
/** The first moves are played by heart, in this share of the time. */
const BY_HEART = { empties: 52, share: 0.4 };
/** In discs on 8×8, the margin of the model's own scores. */
const MARGIN = 12;

/** The empty corners and the squares diagonally beside them, each with what multiplies its chance. */
function temptationsOf({ board, size }: Game, rating: number): Map<string, number> {
  const nameOf = (pos: number): string => makeSquare(board.y(pos) * size + board.x(pos), size);
  const open = cornersOf(board).filter(({ pos }) => board.disc(pos) === EMPTY);
  return new Map(
    open.flatMap(({ pos, across, down }) => [
      [nameOf(pos), valueAtRating(STYLES, rating, 'corner')],
      [nameOf(pos + across + down), valueAtRating(STYLES, rating, 'xSquare')],
    ]),
  );
}

/** What each legal move is worth, by the longer look. */
function lookFurther({ values }: Model, game: Game): number[] {
  const sketch = new Sketch(game);
  const plies = game.empties <= LONGER_LOOK.empties ? game.empties : LONGER_LOOK.plies;
  return sketch.movesOf(1).map((pos) => {
    const count = sketch.play(1, pos);
    const score = lookAhead(sketch, values, plies);
    sketch.undo(pos, count);
    return score;
  });
}

/** How often a rating plays each move, in proportion. */
function weightsOf(
  prospect: Prospect,
  scores: readonly number[],
  game: Game,
  rating: number,
): number[] {
  const { moves } = prospect;
  const best = Math.max(...scores);
  const perDisc =
    valueAtRating(STYLES, rating, 'care') * (1 - emptiesOnEight(game.size, game.empties) / 60);
  const temptations = temptationsOf(game, rating);
  const sharpness = valueAtRating(STYLES, rating, 'sharpness');
  return prospect
    .chances(rating)
    .map(
      (chance, i) =>
        (temptations.get(moves[i]) ?? 1) *
        chance ** sharpness *
        Math.exp(perDisc * (scores[i] - best)),
    );
}

export function chooseAsPerson(
  model: Model,
  game: Game,
  rating: number,
  random: Random,
): Choice & { pause: number } {
  const started = performance.now();
  const prospect = new Prospect(model, game);
  const canLookFurther = game.size <= LONGER_LOOK.mostSize && prospect.moves.length > 1;
  const looksFurther = canLookFurther && random() < valueAtRating(STYLES, rating, 'foresight');
  const scores = looksFurther ? lookFurther(model, game) : prospect.scores;
  const place = drawPlace(weightsOf(prospect, scores, game, rating), random);
  const move = prospect.moves[place];
  const doubt = prospect
    .chances(rating)
    .reduce((sum, chance) => sum - chance * Math.log(chance || 1), 0);
  const isByHeart = emptiesOnEight(game.size, game.empties) > BY_HEART.empties;
  const pace = (isByHeart ? BY_HEART.share : 1) * (0.7 + 0.6 * random());
  return {
    move,
    score: scores[place],
    margin: (MARGIN * game.size ** 2) / 64,
    kind: 'search',
    depth: 1,
    pv: [move],
    nodes: 0,
    seconds: (performance.now() - started) / 1000,
    pause: PAUSE.least + PAUSE.perDoubt * doubt * pace,
  };
}
