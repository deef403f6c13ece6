import { ratingOfLevel } from 'flipline/player';
import { Microscope } from 'lucide-preact';
import type { VNode } from 'preact';
import { turnText } from '../../game/describe.ts';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { OpeningName } from '../../game/OpeningName.tsx';
import { t } from '../../i18n/play.ts';
import { engineState } from '../../state/engine.ts';
import { Button } from '../../ui/Button.tsx';
import { coachIsLate, coachOn, hint, hintWanted, warning } from './help/advice.ts';
import { isNewcomer } from './help/guidance.ts';
import { remark } from './help/remark.ts';
import { levelName } from './names.ts';
import { Resign } from './Resign.tsx';
import { ratingAtStake } from './saved-game.ts';
import { Emblem } from './setup/Opponents.tsx';
import { begun, counts, dealing, game, noteHelp, savedGame, usersTurn } from './state.ts';

/** Whose turn it is, and one sentence about the position. */
export function Status(): VNode {
  const { opponent, level } = savedGame.value;
  const said = remark.value?.text;
  return (
    <section>
      <div>
        <div class="row play-heading">
          {opponent === 'computer' && <Emblem level={level} />}
          <Heading />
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
  const { opponent, level } = savedGame.value;
  if (warning.value) return <h2 class="play-warning">{t().advice.offer}</h2>;
  const isHinting = hintWanted.value && !hint.value;
  if (!usersTurn.value || isHinting) {
    const needsEngine = isHinting || dealing.value || !ratingOfLevel(level);
    const status = needsEngine ? engineState.value.status : 'ready';
    return (
      <h2 class="row">
        {status === 'ready' ? t().game.thinking : t().engine.status[status]}
        {status !== 'failed' && <span class="spinner" />}
      </h2>
    );
  }
  if (opponent === 'person') return <h2>{turnText(game.value)}</h2>;
  return <h2>{isNewcomer.value ? t().welcome.title(levelName(level)) : t().game.yourMove}</h2>;
}

function Background(): VNode {
  if (isNewcomer.value) return <span>{t().welcome.howToMove}</span>;
  if (coachIsLate.value) return <span>{t().advice.late}</span>;
  const { ladder } = t();
  const isRated = counts.value && !coachOn.value;
  return (
    <>
      {ratingAtStake(savedGame.value) && <span>{isRated ? ladder.rated : ladder.unrated} · </span>}
      <OpeningName game={game.value} otherwise={t().game.empties(game.value.empties)} />
    </>
  );
}

/** Analyse and Resign. A game with a friend has no Analyse, which would show the scores. */
export function Exits(): VNode | null {
  const { start, moves, opponent } = savedGame.value;
  if (opponent === 'remote' && !begun.value) return null;
  function analyse(): void {
    if (begun.value) noteHelp();
    openAnalysis({ start, moves });
  }
  return (
    <section class="tools">
      {opponent !== 'remote' && (
        <Button look="quiet" icon={Microscope} label={t().common.analyse} onClick={analyse} />
      )}
      {begun.value && <Resign />}
    </section>
  );
}
