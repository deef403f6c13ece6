import type { VNode } from 'preact';
import { EvictionWarning } from '../../../game/EvictionWarning.tsx';
import { ReviewAll } from '../../../game/ReviewAll.tsx';
import { t } from '../../../i18n/practise.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { useArrival } from '../../../ui/hooks.ts';
import { counts, isDaySolved } from '../puzzles/results.ts';
import { Tabs } from '../Tabs.tsx';
import { Way } from '../Way.tsx';
import { agenda, today } from './agenda.ts';
import { isHeld, learnMore, nextCard } from './asked-card.ts';
import { deckIsFilled } from './deck.ts';

const DAY_MS = 86_400_000;

/** Stands in for the cards when none is due, and leads to the other kinds of practice. */
export function Overview(): VNode {
  const words = t().today;
  const { solved, firstTry } = counts.value;
  return (
    <div class="practise-page" ref={useArrival()} tabIndex={-1}>
      <Tabs current="today" />
      <EvictionWarning />
      <section class="card stack">
        <Status />
        <ReviewAll />
      </section>
      <div class="card ways">
        <Way
          href="#/practise/daily"
          name={words.daily}
          about={isDaySolved(today.value) ? words.dailySolved : words.aboutDaily}
        />
        <Way
          href="#/practise/puzzles"
          name={words.solvePuzzles}
          about={solved > 0 ? t().puzzles.counts(solved, firstTry) : words.aboutPuzzles}
        />
        <Way href="#/practise/counting" name={t().counting.task} about={words.aboutCounting} />
        <Way
          href="#/practise/repertoire"
          name={t().repertoire.title}
          about={words.aboutRepertoire}
        />
        <Way href="#/play/lessons" name={words.lessons} about={words.aboutLessons} />
      </div>
    </div>
  );
}

function Status(): VNode {
  const words = t().today;
  const day = agenda.value;
  if (day?.cards.length && isHeld.value) {
    return <Button look="primary" label={words.start(day.cards.length)} onClick={nextCard} />;
  }
  if (!day || day.cards.length > 0 || !deckIsFilled.value) {
    return <Callout tone="plain" title={words.loading} />;
  }
  const { done, firstTry, next, waiting } = day;
  if (!next) {
    return (
      <Callout tone="plain" title={words.noCards}>
        <p>{words.howToStart}</p>
      </Callout>
    );
  }
  const days = (Date.parse(next.day) - Date.parse(today.value)) / DAY_MS;
  return (
    <Callout tone="good" title={done > 0 ? words.done : words.nothingDue}>
      {done > 0 && <p>{t().mistakes.tally(firstTry, done)}</p>}
      <p>{words.next(next.count, days)}</p>
      {waiting > 0 && <Button label={words.more(waiting)} onClick={learnMore} />}
    </Callout>
  );
}
