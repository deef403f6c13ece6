// Opening a friend's link. It can only ever add to the game that is kept here.
import { otherSide } from 'flipline';
import { openReview } from '../../../game/entrances/review.ts';
import { loadGame } from '../../../game-store/page/games.ts';
import { t } from '../../../i18n/friend.ts';
import { type Notice, warn, withdraw } from '../../../state/notices.ts';
import { unfinished } from '../keeping.ts';
import { controllerOf, newSavedGame, type SavedGame } from '../saved-game.ts';
import { change, open, resumed, savedGame } from '../state.ts';
import { type Link, parseLink } from './link.ts';

type Finding = keyof ReturnType<typeof t>['links'];

function tell(finding: Finding, action?: () => Notice['action']): void {
  warn('link', () => ({ ...t().links[finding], action: action?.() }));
}

export async function receiveLink(query: URLSearchParams): Promise<void> {
  const link = parseLink(query);
  return typeof link === 'string' ? tell(link) : receive(link);
}

async function receive(link: Link): Promise<void> {
  await resumed;
  const filed = await loadGame(link.game);
  const shown = savedGame.value;
  const own = shown.id === link.game ? shown : await unfinished.get(link.game);
  if (own) return compare(own, withCrossedMove(own, link));
  if (filed) {
    const run = (): void => openReview(filed);
    return tell('ended', () => ({ label: t().game.review, run }));
  }
  const options = { ...shown, opponent: 'remote', side: link.to, size: link.size } as const;
  open({ ...newSavedGame(options), id: link.game });
  accept(link);
}

/** A friend may resign while the user is making a move. The resignation counts, and the move stays. */
function withCrossedMove(own: SavedGame, link: Link): Link {
  const isCrossed =
    link.resigned === otherSide(own.side) &&
    link.moves.every((move, index) => move === own.moves[index]) &&
    !controllerOf(own).game.isOver;
  return isCrossed ? { ...link, moves: own.moves } : link;
}

function compare(own: SavedGame, link: Link): void {
  const isSameGame = own.opponent === 'remote' && own.size === link.size;
  open(own);
  const theirs = { ...own, moves: link.moves, resigned: link.resigned };
  const finding = isSameGame ? controllerOf(own).compare(controllerOf(theirs)) : 'different';
  const isMine = link.to !== own.side;
  if (isMine && (finding === 'same' || finding === 'behind')) tell('own');
  else if (finding === 'next') accept(link);
  else if (finding !== 'ahead') tell(finding);
  // The user may have played on another device, or in a messenger's own browser.
  else tell('ahead', () => ({ label: t().acceptMoves, run: () => acceptIfStill(own, link) }));
}

function acceptIfStill(own: SavedGame, link: Link): void {
  const { id, changed } = savedGame.value;
  if (id === own.id && changed === own.changed) accept(link);
  else void receive(link);
}

/** Takes the link's moves into the game on the board. A name that is known already stays. */
function accept({ moves, resigned, ...link }: Link): void {
  const { black = link.black, white = link.white } = savedGame.value.names;
  withdraw('link');
  change({ moves, resigned, sent: true, names: { black, white } });
}
