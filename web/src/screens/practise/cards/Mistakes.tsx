import { ArrowRight, ChartSpline, Microscope, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { replay } from '../../../game/line.ts';
import { t } from '../../../i18n/practise.ts';
import { go } from '../../../state/route.ts';
import { Button } from '../../../ui/Button.tsx';
import { useWhileShown } from '../../../ui/hooks.ts';
import { Exercise, Feedback, HintButton } from '../exercise/Exercise.tsx';
import { type Message, marksOf, mistakeMessage } from '../exercise/messages.ts';
import { analyseAnswer, lineShown } from '../exercise/quiz.ts';
import { Steps } from '../exercise/Steps.tsx';
import { again, next, retry } from './retry.ts';

export function Mistakes(): VNode | null {
  useWhileShown(retry.runJudge);
  const now = retry.state.value;
  if (!now) return null;
  const words = t().mistakes;
  const { mistake, mistakes } = now;
  const found = now.outcome?.kind === 'right';
  const line = lineShown(now);
  const message: Message = mistake
    ? mistakeMessage(now, mistake)
    : ['good', words.done, words.tally(now.right, mistakes.length)];

  const during = (
    <>
      {found ? (
        <Button icon={Microscope} label={t().common.analyse} onClick={() => analyseAnswer(now)} />
      ) : (
        <HintButton quiz={retry} />
      )}
      <Button
        key={now.at}
        icon={ArrowRight}
        look={found ? 'primary' : undefined}
        label={found ? words.next : words.skip}
        onClick={next}
      />
    </>
  );
  const after = (
    <>
      <Button icon={RotateCcw} label={t().practise.again} onClick={again} />
      <Button look="primary" icon={ChartSpline} label={words.back} onClick={() => go('review')} />
    </>
  );
  return (
    <Exercise
      kind="mistakes"
      game={replay(line)}
      marks={marksOf(now)}
      onMove={mistake && !found ? retry.tryMove : undefined}
      controls={mistake ? during : after}
    >
      <section>
        <Feedback quiz={retry} message={message} />
        <Steps done={now.at + Number(found)} total={mistakes.length} />
      </section>
    </Exercise>
  );
}
