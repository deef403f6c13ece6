import { ArrowRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Line, replay, START } from '../../../game/line.ts';
import { lineMarks, numberLine } from '../../../game/numbered-line.ts';
import { Players } from '../../../game/Players.tsx';
import { Stepper } from '../../../game/Stepper.tsx';
import { t } from '../../../i18n/practise.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { useWhileShown } from '../../../ui/hooks.ts';
import { Exercise } from '../exercise/Exercise.tsx';
import {
  answer,
  counted,
  makeQuestion,
  nextQuestion,
  progress,
  question,
  rightAnswer,
} from './counting.ts';

export function Counting(): VNode {
  useWhileShown(makeQuestion);
  const now = question.value;
  if (now) return <Question key={now.start} line={now} given={now.answer} />;
  return (
    <Exercise kind="counting" game={replay({ start: START, moves: [] })}>
      <section>
        <Callout tone="plain" title={t().puzzles.making} />
      </section>
    </Exercise>
  );
}

/** Once it is answered, the line can be stepped through to see where the count went astray. */
function Question({ line, given }: { line: Line; given?: number }): VNode {
  const words = t().counting;
  const [stepped, setStepped] = useState(line.moves.length);
  const isAnswered = given !== undefined;
  const at = isAnswered ? stepped : 0;
  const game = replay(line, at);
  const side = t().side[counted.value];
  const counts = Array.from(
    { length: line.moves.length + 1 },
    (_, length) => replay(line, length).discs[counted.value],
  );
  const isRight = given === rightAnswer.value;
  return (
    <Exercise
      kind="counting"
      game={game}
      marks={lineMarks(numberLine(game, line.moves.slice(at)))}
      controls={
        isAnswered ? (
          <>
            <Stepper at={at} length={line.moves.length} onGo={setStepped} />
            <Button
              icon={ArrowRight}
              look="primary"
              label={t().mistakes.next}
              onClick={nextQuestion}
            />
          </>
        ) : (
          <AnswerForm label={words.discsOf(side)} most={game.size ** 2} />
        )
      }
    >
      <section>
        <div class="feedback">
          {isAnswered ? (
            <Callout
              tone={isRight ? 'good' : 'bad'}
              title={isRight ? words.right(given) : words.wrong(rightAnswer.value ?? 0, given)}
            >
              <p>{words.steps(side, counts.join(' → '))}</p>
            </Callout>
          ) : (
            <Callout tone="plain" title={words.task}>
              <p>{words.how(side, counts[0])}</p>
            </Callout>
          )}
        </div>
        <Players game={game} />
        <p class="muted">{words.progress(progress.value.inRow)}</p>
      </section>
    </Exercise>
  );
}

function AnswerForm({ label, most }: { label: string; most: number }): VNode {
  const [text, setText] = useState('');
  const discs = Number(text.normalize('NFKC'));
  const isCount = text.trim() !== '' && Number.isInteger(discs) && discs >= 0 && discs <= most;
  function submit(event: Event): void {
    event.preventDefault();
    if (isCount) answer(discs);
  }
  return (
    <form class="row counting-answer" onSubmit={submit}>
      <input
        class="input"
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        aria-invalid={text !== '' && !isCount}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button primary" aria-disabled={!isCount}>
        {t().counting.check}
      </button>
    </form>
  );
}
