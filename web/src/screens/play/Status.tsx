import { Microscope } from 'lucide-preact';
import type { VNode } from 'preact';
import { turnText } from '../../game/describe.ts';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { OpeningName } from '../../game/OpeningName.tsx';
import { t } from '../../i18n/play.ts';
import { engineState } from '../../state/engine.ts';
import { Button } from '../../ui/Button.tsx';
import { hint, hintWanted, warning } from './help/advice.ts';
import { isNewcomer, ladderOn } from './help/guidance.ts';
import { remark } from './help/remark.ts';
import { begun, game, savedGame, usersTurn } from './state.ts';

/** Whose turn it is, and one sentence about the position. */
export function Status(): VNode {
  const { start, moves } = savedGame.value;
  const said = remark.value?.text;
  return (
    <section>
      <div>
        <div class="row play-heading">
          <Heading />
          {!isNewcomer.value && (
            <Button
              iconOnly
              look="quiet"
              icon={Microscope}
              label={t().common.analyse}
              onClick={() => openAnalysis({ start, moves })}
            />
          )}
        </div>
        <p class="play-remark" aria-live="polite">
          {said}
        </p>
        {!said && (
          <p class="muted">
            <Background />
          </p>
        )}
      </div>
    </section>
  );
}

function Heading(): VNode {
  const { status } = engineState.value;
  const { opponent, level } = savedGame.value;
  if (warning.value) return <h2 class="play-warning">{t().advice.offer}</h2>;
  if (!usersTurn.value || (hintWanted.value && !hint.value)) {
    return (
      <h2 class="row">
        {status === 'ready' ? t().game.thinking : t().engine.status[status]}
        {status !== 'failed' && <span class="spinner" />}
      </h2>
    );
  }
  if (opponent === 'person') return <h2>{turnText(game.value)}</h2>;
  return <h2>{isNewcomer.value ? t().welcome.title(level) : t().game.yourMove}</h2>;
}

function Background(): VNode {
  const beginner = isNewcomer.value || ladderOn.value;
  if (beginner && !begun.value && usersTurn.value) return <span>{t().welcome.howToMove}</span>;
  return <OpeningName game={game.value} otherwise={t().game.empties(game.value.empties)} />;
}
