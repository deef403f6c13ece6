import type { Ending } from 'flipline/play';
import { describeEnding, GAME_WORDS, PLAY_WORDS } from 'flipline/words';
import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { countText } from '../../game/describe.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/play.ts';
import { Button } from '../../ui/Button.tsx';
import { suggestion } from './help/guidance.ts';
import { ownSide } from './saved-game.ts';
import { game, newGame, savedGame } from './state.ts';

export function endingText(ending: Ending): string {
  const words = { ...GAME_WORDS[language.value], ...PLAY_WORDS[language.value] };
  return describeEnding(ending, words, ownSide(savedGame.value));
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
