import { illustrateMove, isMistake, type ReviewedMove } from 'flipline/analysis';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { Stepper } from '../../game/Stepper.tsx';
import { t } from '../../i18n/review.ts';
import { Button } from '../../ui/Button.tsx';
import { detour, endDetour, playBestLine, playLine, tryAgain } from './detour.ts';
import { at, goTo, judged, type Moment, moment, nextMistake, story } from './place.ts';
import { mistakes } from './state.ts';

/** The buttons under the board. */
export function Controls({ length }: { length: number }): VNode {
  const [move, now] = [judged.value, detour.value];
  if (move && now) {
    const isOpen =
      now.kind === 'try' ? !now.attempt || isMistake(now.attempt) : now.moves[0] !== move.best;
    return (
      <>
        <Button icon={ChevronLeft} label={t().story.back} onClick={endDetour} />
        {isOpen && <Button label={t().story.showBest} onClick={() => playBestLine(move)} />}
        {!isOpen && moment.value && <Step from={moment.value} by={1} />}
      </>
    );
  }
  if (moment.value) {
    return (
      <>
        <Step from={moment.value} by={-1} />
        <MistakeButtons move={moment.value.move} />
        <Step from={moment.value} by={1} />
      </>
    );
  }
  return (
    <>
      <Stepper at={at.value} length={length} onGo={goTo} />
      <Button
        label={t().review.nextMistake}
        disabled={mistakes.value.length === 0}
        onClick={nextMistake}
      />
    </>
  );
}

/** The ways to learn from a mistake. Any other move has none. */
export function MistakeButtons({ move }: { move: ReviewedMove }): VNode | null {
  if (!isMistake(move)) return null;
  const words = t().story;
  const line = illustrateMove(move).played.line;
  return (
    <>
      <Button look="primary" label={words.tryAgain} onClick={() => tryAgain()} />
      {move.reasons.length > 0 ? (
        <Button label={words.showWhy} onClick={() => playLine(line)} />
      ) : (
        <Button label={words.showBest} onClick={() => playBestLine(move)} />
      )}
    </>
  );
}

function Step({ from, by }: { from: Moment; by: 1 | -1 }): VNode {
  const to = story.value[story.value.indexOf(from) + by];
  return (
    <Button
      iconOnly
      icon={by > 0 ? ChevronRight : ChevronLeft}
      label={by > 0 ? t().story.next : t().story.previous}
      disabled={!to}
      onClick={() => goTo(to.move.number - 1)}
    />
  );
}
