import { MAX_LEVEL, ratingOfLevel } from 'flipline/player';
import {
  Anchor,
  Compass,
  Cpu,
  Crown,
  Feather,
  Lamp,
  Mountain,
  Shell,
  Sprout,
  Trophy,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { myRating, ratingHistory } from '../../../game/rating.ts';
import { t } from '../../../i18n/play.ts';
import { FIRST_ENGINE_LEVEL, levelFor, RATED_LEVELS } from '../ladder.ts';
import { levelName } from '../names.ts';
import { savedGame, setOptions } from '../state.ts';
import './opponents.css';

const EMBLEMS = [Sprout, Shell, Feather, Anchor, Compass, Lamp, Mountain, Crown];
/** The lowest level of each of the engine's named strengths. */
const STRENGTH_FROM = [FIRST_ENGINE_LEVEL, 14, 20];

export function Emblem({ level }: { level: number }): VNode {
  const Icon = EMBLEMS[level - 1] ?? Cpu;
  return (
    <span class="emblem" style={{ '--step': Math.min(level, FIRST_ENGINE_LEVEL) }}>
      <Icon size={18} aria-hidden />
    </span>
  );
}

/** The rated opponents, with those that the user has beaten, and after them the engine. */
export function Opponents(): VNode {
  const { level } = savedGame.value;
  const { ladder } = t();
  const rating = myRating.value;
  return (
    <>
      <fieldset class="field">
        <legend class="field-label">
          {rating === undefined ? ladder.choose : ladder.suits(rating, levelName(levelFor(rating)))}
        </legend>
        <div class="opponents">
          {[...RATED_LEVELS, FIRST_ENGINE_LEVEL].map((one) => (
            <Tile key={one} level={one} chosen={one === Math.min(level, FIRST_ENGINE_LEVEL)} />
          ))}
        </div>
      </fieldset>
      {level >= FIRST_ENGINE_LEVEL && <EngineLevel level={level} />}
    </>
  );
}

function Tile({ level, chosen }: { level: number; chosen: boolean }): VNode {
  const { ladder } = t();
  const rating = ratingOfLevel(level);
  const isBeaten = ratingHistory.value.some(
    ({ opponent, score }) => opponent === rating && score === 1,
  );
  // On a phone the board is out of sight by now. The arrow keys click too, but with a count of 0.
  function backToBoard({ detail }: MouseEvent): void {
    if (rating && detail > 0) scrollTo(0, 0);
  }
  return (
    <label>
      <input
        type="radio"
        name="opponent"
        checked={chosen}
        onChange={() => setOptions({ level })}
        onClick={backToBoard}
      />
      <Emblem level={level} />
      <strong>{rating ? levelName(level) : ladder.engine}</strong>{' '}
      <small>{rating ?? ladder.levels(level, MAX_LEVEL)}</small>
      {isBeaten && <Trophy class="beaten" size={15} role="img" aria-label={ladder.beaten} />}
    </label>
  );
}

function EngineLevel({ level }: { level: number }): VNode {
  const strength = t().play.strengths[STRENGTH_FROM.findLastIndex((lowest) => level >= lowest)];
  return (
    <label class="field">
      <span class="field-label">
        {t().play.level}
        <span aria-hidden="true">
          {level} · {strength}
        </span>
      </span>
      <input
        type="range"
        min={FIRST_ENGINE_LEVEL}
        max={MAX_LEVEL}
        value={level}
        aria-valuetext={`${level}, ${strength}`}
        onInput={(event) => setOptions({ level: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}
