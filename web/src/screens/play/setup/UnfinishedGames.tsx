import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { dateAndTimeText } from '../../../i18n/dates.ts';
import { t as friendWords } from '../../../i18n/friend.ts';
import { t } from '../../../i18n/play.ts';
import { offerUndo } from '../../../state/undo.ts';
import { Button } from '../../../ui/Button.tsx';
import { latestFirst, unfinished } from '../keeping.ts';
import { opponentName } from '../names.ts';
import { controllerOf, type SavedGame } from '../saved-game.ts';
import { takeUp } from '../state.ts';

/** The games that were left in any tab, to take up or to delete. */
export function UnfinishedGames(): VNode | null {
  const games = latestFirst(unfinished.all);
  if (games.length === 0) return null;
  return (
    <section>
      <h2 class="field-label">{t().play.unfinished}</h2>
      <ul class="unfinished">
        {games.map((saved) => (
          <Row key={saved.id} saved={saved} />
        ))}
      </ul>
    </section>
  );
}

function Row({ saved }: { saved: SavedGame }): VNode {
  const { play, game } = t();
  const when = dateAndTimeText(saved.changed);
  const remove = async (): Promise<void> =>
    offerUndo(() => t().play.deleted, await unfinished.remove(saved.id));
  return (
    <li class="row">
      <button type="button" class="grow play-row" onClick={() => takeUp(saved)}>
        <strong>
          {opponentName(saved)} · {game.move(saved.moves.length)}
        </strong>
        <span class="muted">
          {saved.opponent === 'remote' ? `${turnWith(saved)} · ${when}` : when}
        </span>
      </button>
      <Button iconOnly look="quiet" icon={Trash2} label={play.delete} onClick={remove} />
    </li>
  );
}

/** What a game with a friend is waiting for. */
function turnWith(saved: SavedGame): string {
  const { states } = friendWords();
  if (controllerOf(saved).waitingFor === 'person') return states.person;
  return saved.sent ? states.remote : states.unsent;
}
