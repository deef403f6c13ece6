import { List, Microscope, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { openAnalysis } from '../../../game/entrances/analyse.ts';
import { replay } from '../../../game/line.ts';
import { OpeningName } from '../../../game/OpeningName.tsx';
import { t } from '../../../i18n/practise.ts';
import { go } from '../../../state/route.ts';
import { Button } from '../../../ui/Button.tsx';
import { useWhileShown } from '../../../ui/hooks.ts';
import { Exercise, Feedback, HintButton } from '../exercise/Exercise.tsx';
import { helpMessage, type Message, marksOf } from '../exercise/messages.ts';
import { Steps } from '../exercise/Steps.tsx';
import {
  begin,
  done,
  drill,
  drillName,
  length,
  mainLine,
  runOpponent,
  usersTurn,
  watchLines,
} from './drill.ts';

export function Drills(): VNode | null {
  useWhileShown(watchLines);
  useWhileShown(runOpponent);
  useWhileShown(drill.runJudge);
  const now = drill.state.value;
  if (!now) return null;
  const words = t().drills;
  const turn = usersTurn.value ? t().game.yourMove : t().game.thinking;
  const task = now.end === undefined ? words.follow : words.carryOn;
  const message: Message = done.value
    ? ['good', words.done, words.slips(now.slips)]
    : (helpMessage(now, turn) ?? ['plain', turn, task]);
  return (
    <Exercise
      kind="openings"
      game={drill.game.value}
      marks={marksOf(now)}
      onMove={usersTurn.value ? drill.tryMove : undefined}
      controls={
        <>
          <Button icon={List} label={words.choose} onClick={() => go('practise/openings')} />
          {done.value ? (
            <Button
              icon={Microscope}
              label={t().common.analyse}
              onClick={() => openAnalysis({ start: now.start, moves: now.moves })}
            />
          ) : (
            <HintButton quiz={drill} disabled={!usersTurn.value} />
          )}
          <Button
            icon={RotateCcw}
            look={done.value ? 'primary' : undefined}
            label={t().practise.again}
            onClick={() => begin(now.side)}
          />
        </>
      }
    >
      <section>
        <Feedback quiz={drill} message={message} />
        <Steps done={now.moves.length} total={length.value} />
        <h2>
          {drillName.value || (
            <OpeningName game={replay(mainLine.value ?? now)} otherwise={words.unnamed} />
          )}
        </h2>
      </section>
    </Exercise>
  );
}
