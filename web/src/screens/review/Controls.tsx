import { isMistake, type ReviewedMove } from 'flipline/analysis';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { Stepper } from '../../game/Stepper.tsx';
import { t } from '../../i18n/review.ts';
import { Button } from '../../ui/Button.tsx';
import { detour, endDetour, playLine, tryAgain } from './detour.ts';
import { at, goTo, judged, type Moment, moment, nextMistake, story } from './place.ts';
import { mistakes } from './state.ts';

/** The buttons under the board. */
export function Controls({ length }: { length: number }): VNode {
  const [move, now] = [judged.value, detour.value];
  if (move && now) {
    const isSolved =
      now.kind === 'try' ? now.attempt && !isMistake(now.attempt) : now.of === 'best';
    return (
      <>
        <Button icon={ChevronLeft} label={t().story.back} onClick={endDetour} />
        {now.kind === 'line' && isSolved ? (
          <Button label={t().story.show(move.move)} onClick={() => playLine(move, 'played')} />
        ) : (
          <Button
            look={now.kind === 'line' ? 'primary' : undefined}
            label={t().story.showBest}
            onClick={() => playLine(move, 'best')}
          />
        )}
        {isSolved && moment.value && <Step from={moment.value} by={1} />}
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
  return (
    <>
      <Button look="primary" label={words.tryAgain} onClick={() => tryAgain()} />
      <Button
        label={words.showWhy}
        onClick={() => playLine(move, move.reasons.length > 0 ? 'played' : 'best')}
      />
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
