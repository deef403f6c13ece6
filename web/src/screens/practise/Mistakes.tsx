import { ArrowRight, ChartSpline, Lightbulb, Microscope, RotateCcw, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { replay, sideOf } from '../../game/line.ts';
import { lossText } from '../../game/score.ts';
import { t } from '../../i18n/practise.ts';
import { go } from '../../state/route.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout, type Tone } from '../../ui/Callout.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { useWhileShown } from '../../ui/hooks.ts';
import { Exercise } from './Exercise.tsx';
import { wrongMark } from './judge.ts';
import {
  again,
  feedback,
  giveHint,
  lesson,
  line,
  mistake,
  next,
  runEngine,
  tried,
  tryMove,
} from './retry.ts';
import { Steps } from './Steps.tsx';

export function Mistakes(): VNode {
  useWhileShown(runEngine);
  const now = lesson.value;
  const { wrong, hint, found } = feedback.value;
  const [tone, title, text] = verdict();
  return (
    <Exercise
      kind="mistakes"
      game={replay(line.value)}
      wrong={wrong && wrongMark(wrong)}
      hint={hint}
      onMove={mistake.value && !found ? tryMove : undefined}
      controls={<Controls />}
    >
      {now ? (
        <section>
          <Steps done={now.at + (found ? 1 : 0)} total={now.mistakes.length} />
          <Callout tone={tone} title={title}>
            <p>{text}</p>
          </Callout>
        </section>
      ) : (
        <Empty icon={Target} text={t().mistakes.empty} />
      )}
    </Exercise>
  );
}

function Controls(): VNode {
  const words = t().mistakes;
  const { found } = feedback.value;
  if (!mistake.value) {
    return (
      <>
        {lesson.value && <Button icon={RotateCcw} label={t().practise.again} onClick={again} />}
        <Button
          look="primary"
          icon={ChartSpline}
          label={lesson.value ? words.back : words.toReview}
          onClick={() => go('review')}
        />
      </>
    );
  }
  return (
    <>
      {found ? (
        <Button
          icon={Microscope}
          label={t().common.analyse}
          onClick={() => openAnalysis(line.value)}
        />
      ) : (
        <Button icon={Lightbulb} label={t().game.hint} onClick={giveHint} />
      )}
      <Button
        icon={ArrowRight}
        look={found && 'primary'}
        label={found ? words.next : words.skip}
        onClick={next}
      />
    </>
  );
}

function verdict(): [Tone, string, string] {
  const { mistakes: words, practise } = t();
  const { wrong, hint, found } = feedback.value;
  if (!mistake.value)
    return [
      'good',
      words.done,
      words.tally(lesson.value?.right ?? 0, lesson.value?.mistakes.length ?? 0),
    ];

  const { number, move, loss, kind } = mistake.value;
  const inGame = words.inGame(number, move, lossText(loss, kind));
  if (tried.value) return ['plain', practise.checking, inGame];
  if (found)
    return ['good', words.right(found.move), words.saves(lossText(loss - found.loss, kind))];
  if (wrong)
    return ['bad', practise.costs(wrong.move, lossText(wrong.loss, wrong.kind)), practise.tryAgain];
  return [
    'plain',
    words.task(t().side[sideOf(replay(line.value).turn)]),
    hint ? t().game.hintIs(hint) : inGame,
  ];
}
