import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { countText, turnText } from '../../game/describe.ts';
import { t } from '../../i18n/play.ts';
import { Button } from '../../ui/Button.tsx';
import { suggestion } from './guidance.ts';
import type { Ending } from './saved-game.ts';
import { game, newGame, savedGame } from './state.ts';

export function endingText({ winner, margin }: Ending): string {
  const { opponent, side } = savedGame.value;
  const won = opponent === 'computer' && winner === side;
  if (margin !== undefined) return won ? t().game.youWin(margin) : turnText(game.value);
  return won ? t().play.youWinOnTime : t().play.winsOnTime(t().side[winner ?? side]);
}

export function Result({ ending }: { ending: Ending }): VNode {
  return (
    <section>
      <div>
        <h2>{endingText(ending)}</h2>
        <p class="muted">{countText(game.value)}</p>
      </div>
      {/* The ladder's suggestion has taken this button's place under the board. */}
      {suggestion.value && (
        <Button icon={Plus} label={t().play.newGame} onClick={() => newGame()} />
      )}
    </section>
  );
}
