import { Game, RulesError } from 'flipline';
import { type Line, lineOf, START } from '../../game/line.ts';
import { t } from '../../i18n/analyse.ts';

/** The address fragment that holds a line. */
export function makeLink({ start, moves }: Line): string {
  const query = new URLSearchParams();
  if (start !== START) query.set('position', start.replace(' ', ''));
  if (moves.length > 0) query.set('moves', moves.join(''));
  return `#/analyse${query.size > 0 ? `?${query}` : ''}`;
}

/** The line that an address holds. Throws if it is not a legal one on the 8×8 board. */
export function parseLink(query: URLSearchParams): Line {
  const game = Game.fromTranscript(query.get('moves') ?? '', query.get('position') ?? START);
  if (game.size !== 8) throw new RulesError('bad-position', t().engine.wrongSize(game.size));
  return lineOf(game);
}
