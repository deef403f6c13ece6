import { colorName } from 'flipline';
import { ArrowRight, Microscope, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { replay } from '../../../game/line.ts';
import { OpeningName } from '../../../game/OpeningName.tsx';
import { t } from '../../../i18n/practise.ts';
import { Button } from '../../../ui/Button.tsx';
import { useWhileShown } from '../../../ui/hooks.ts';
import { Exercise, Feedback, HintButton } from '../exercise/Exercise.tsx';
import {
  gameText,
  helpMessage,
  type Message,
  marksOf,
  mistakeMessage,
} from '../exercise/messages.ts';
import { analyseAnswer, lineShown } from '../exercise/quiz.ts';
import { Steps } from '../exercise/Steps.tsx';
import { openOnBoard, watchRepertoires } from '../repertoires/repertoire.ts';
import { agenda, followDate } from './agenda.ts';
import { type AskedCard, card, dealCards, dropCard, nextCard, putCardAway } from './asked-card.ts';
import { deckIsFilled, fillDeck } from './deck.ts';
import { Overview } from './Overview.tsx';

export function TodaysCards(): VNode {
  useWhileShown(followDate);
  useWhileShown(watchRepertoires);
  useWhileShown(fillDeck);
  useWhileShown(dealCards);
  useWhileShown(card.runJudge);
  useLayoutEffect(() => putCardAway, []);
  const now = card.state.value;
  if (!now) return <Overview />;

  const words = t().today;
  const found = now.outcome?.kind === 'right';
  const line = lineShown(now);
  const { done = 0, cards = [] } = agenda.value ?? {};
  return (
    <Exercise
      kind="today"
      game={replay(line)}
      marks={marksOf(now)}
      onMove={found ? undefined : card.tryMove}
      controls={
        <>
          {found ? (
            <Button
              icon={Microscope}
              label={t().common.analyse}
              onClick={() =>
                now.mistake
                  ? analyseAnswer(now)
                  : openOnBoard(colorName(card.game.value.turn), now.moves.join(''))
              }
            />
          ) : (
            <HintButton quiz={card} />
          )}
          <Button
            icon={ArrowRight}
            look={found ? 'primary' : undefined}
            label={t().mistakes.next}
            disabled={!found}
            onClick={nextCard}
          />
        </>
      }
    >
      <section>
        <Feedback
          quiz={card}
          message={now.mistake ? mistakeMessage(now, now.mistake) : lineMessage(now)}
        />
        <Steps done={done} total={done + cards.length} />
        <div class="row">
          <div class="grow muted" aria-busy={!deckIsFilled.value}>
            <p>{agenda.value && words.left(cards.length)}</p>
            <p>
              {now.players ? (
                gameText(now.players)
              ) : (
                <OpeningName game={card.game.value} otherwise="" />
              )}
            </p>
            {now.times !== undefined && now.times > 1 && <p>{words.repeated(now.times)}</p>}
          </div>
          {now.mistake && (
            <Button
              key={now.id}
              iconOnly
              look="quiet"
              icon={Trash2}
              label={words.drop}
              onClick={() => dropCard(now)}
            />
          )}
        </div>
      </section>
    </Exercise>
  );
}

function lineMessage(now: AskedCard): Message {
  const words = t().today;
  const task = words.lineTask(t().side[colorName(card.game.value.turn)]);
  if (now.outcome?.kind !== 'right')
    return helpMessage(now, task) ?? ['plain', task, words.fromMemory];
  return [
    'good',
    t().mistakes.right(now.outcome.move),
    now.comments?.[now.outcome.move] ?? words.inRepertoire,
  ];
}
