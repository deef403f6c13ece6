import { ArrowRight, Lightbulb, Microscope } from 'lucide-preact';
import type { VNode } from 'preact';
import { Players } from '../../game/BoardLayout.tsx';
import { passText } from '../../game/describe.ts';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { sideOf } from '../../game/line.ts';
import { scoreText } from '../../game/score.ts';
import { t } from '../../i18n/practise.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout, type Tone } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { useWhileShown } from '../../ui/hooks.ts';
import { Exercise } from './Exercise.tsx';
import {
  askForHint,
  difficulty,
  feedback,
  game,
  nextPuzzle,
  puzzle,
  runEngine,
  solvedCount,
  solver,
  tryMove,
  usersTurn,
} from './puzzle.ts';

export function Puzzles(): VNode {
  useWhileShown(runEngine);
  const words = t().puzzles;
  const line = puzzle.value;
  const { wrong, hint } = feedback.value;
  const solved = game.value.isOver;
  const [tone, title, text] = verdict();
  return (
    <Exercise
      kind="puzzles"
      game={game.value}
      wrong={wrong && { move: wrong.move, label: scoreText({ ...wrong, kind: 'exact' }) }}
      hint={hint}
      onMove={usersTurn.value ? tryMove : undefined}
      controls={
        <>
          {solved && line ? (
            <Button
              icon={Microscope}
              label={t().common.analyse}
              onClick={() => openAnalysis(line, 0)}
            />
          ) : (
            <Button
              icon={Lightbulb}
              label={t().game.hint}
              disabled={!usersTurn.value}
              onClick={askForHint}
            />
          )}
          <Button
            icon={ArrowRight}
            look={solved ? 'primary' : undefined}
            label={words.next}
            onClick={() => nextPuzzle()}
          />
        </>
      }
    >
      <section>
        <Callout tone={tone} title={title}>
          <p>{text}</p>
        </Callout>
        {line && <Players game={game.value} names={{ [sideOf(solver.value)]: t().game.you }} />}
      </section>
      <section>
        <Choice
          label={words.difficulty}
          options={words.difficulties}
          value={difficulty.value}
          onChange={(chosen) => nextPuzzle(chosen)}
        />
        <p class="muted">{words.solvedCount(solvedCount.value)}</p>
      </section>
    </Exercise>
  );
}

function verdict(): [Tone, string, string] {
  const words = t().puzzles;
  const { wrong, hint } = feedback.value;
  const { result } = game.value;
  const task = words.task(t().side[sideOf(solver.value)]);
  if (!puzzle.value) return ['plain', words.making, words.rule];
  if (result) return ['good', words.solved, t().game.youWin(Math.abs(result.score))];
  if (wrong)
    return [
      'bad',
      wrong.score === 0 ? words.draws(wrong.move) : words.loses(wrong.move, -wrong.score),
      t().practise.tryAgain,
    ];
  if (hint) return ['plain', task, t().game.hintIs(hint)];
  if (puzzle.value.moves.length === 0) return ['plain', task, words.rule];
  return ['good', words.winning, passText(game.value) ?? words.playOn];
}
