import { Lightbulb, List, Microscope, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { replay } from '../../game/line.ts';
import { OpeningName } from '../../game/OpeningName.tsx';
import { lossText } from '../../game/score.ts';
import { t } from '../../i18n/practise.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout, type Tone } from '../../ui/Callout.tsx';
import { useWhileShown } from '../../ui/hooks.ts';
import { DrillList } from './DrillList.tsx';
import {
  answer,
  done,
  drill,
  expected,
  feedback,
  game,
  leaveDrill,
  length,
  request,
  runEngine,
  startDrill,
  usersTurn,
} from './drill.ts';
import { Exercise } from './Exercise.tsx';
import { isSound, wrongMark } from './judge.ts';
import { Steps } from './Steps.tsx';

export function Drills(): VNode {
  useWhileShown(runEngine);
  const now = drill.value;
  if (!now) return <DrillList />;

  const { wrong, hint } = feedback.value;
  const [tone, title, text] = verdict(now.slips);
  return (
    <Exercise
      kind="openings"
      game={game.value}
      wrong={wrong && wrongMark(wrong)}
      hint={hint}
      onMove={usersTurn.value ? answer : undefined}
      controls={
        <>
          <Button icon={List} label={t().drills.choose} onClick={leaveDrill} />
          {done.value ? (
            <Button
              icon={Microscope}
              label={t().common.analyse}
              onClick={() => openAnalysis(now)}
            />
          ) : (
            <Button
              icon={Lightbulb}
              label={t().game.hint}
              disabled={!usersTurn.value}
              onClick={() => answer()}
            />
          )}
          <Button
            icon={RotateCcw}
            look={done.value ? 'primary' : undefined}
            label={t().practise.again}
            onClick={() => startDrill(now.line)}
          />
        </>
      }
    >
      <section>
        <h2>
          <OpeningName game={replay(now.line)} otherwise={t().drills.unnamed} />
        </h2>
        <Steps done={now.moves.length} total={length.value} />
        <Callout tone={tone} title={title}>
          <p>{text}</p>
        </Callout>
      </section>
    </Exercise>
  );
}

function verdict(slips: number): [Tone, string, string] {
  const { drills, practise, game: turn } = t();
  const { wrong, hint } = feedback.value;
  const task = expected.value ? drills.follow : drills.carryOn;
  if (done.value) return ['good', drills.done, drills.slips(slips)];
  if (request.value) return ['plain', practise.checking, task];
  if (wrong && isSound(wrong)) return ['warn', drills.offLine(wrong.move), practise.tryAgain];
  if (wrong)
    return ['bad', practise.costs(wrong.move, lossText(wrong.loss, wrong.kind)), practise.tryAgain];
  return [
    'plain',
    usersTurn.value ? turn.yourMove : turn.thinking,
    hint ? turn.hintIs(hint) : task,
  ];
}
