// Plays as a person of some rating does.
import type { Model } from '../people/file.ts';
import { emptiesOnEight } from '../people/patterns.ts';
import { Prospect } from '../people/prospect.ts';
import type { Game } from '../rules/index.ts';
import type { Random } from '../rules/random.ts';
import { drawPlace } from './chance.ts';
import type { Choice } from './types.ts';

/**
 * Drawing each move afresh loses a person's plan, so the chances alone play below their rating. To
 * make up for it, each disc that a move seems to lose takes `care` off the logarithm of its chance.
 * `asked` is the rating whose chances are used. `npm run bench -- people` checks the result.
 */
const STYLES = [
  { rating: 800, asked: 800, care: 0 },
  { rating: 1200, asked: 1200, care: 0 },
  { rating: 2200, asked: 2200, care: 0.15 },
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
  const asked = low.asked + share * (high.asked - low.asked);
  return { rating, asked, care: low.care + share * (high.care - low.care) };
}

export function chooseAsPerson(
  model: Model,
  game: Game,
  rating: number,
  random: Random,
): Choice & { pause: number } {
  const started = performance.now();
  const prospect = new Prospect(model, game);
  const { asked, care } = styleAt(rating);
  const chances = prospect.chances(asked);
  const best = Math.max(...prospect.scores);
  const place = drawPlace(
    chances.map((chance, i) => chance * Math.exp(care * (prospect.scores[i] - best))),
    random,
  );
  const move = prospect.moves[place];
  const doubt = chances.reduce((sum, chance) => sum - chance * Math.log(chance || 1), 0);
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
