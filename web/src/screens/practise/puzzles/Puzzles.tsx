import { colorName, Game } from 'flipline';
import { ArrowRight, Microscope } from 'lucide-preact';
import type { VNode } from 'preact';
import { Players } from '../../../game/BoardLayout.tsx';
import { countText, passText } from '../../../game/describe.ts';
import { openAnalysis } from '../../../game/entrances/analyse.ts';
import { reasonText } from '../../../game/reason.ts';
import { scoreText } from '../../../game/score.ts';
import { t } from '../../../i18n/practise.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { useWhileShown } from '../../../ui/hooks.ts';
import { Exercise, Feedback, HintButton } from '../exercise/Exercise.tsx';
import { gameText, helpMessage, type Message, marksOf } from '../exercise/messages.ts';
import {
  counts,
  difficulty,
  nextPuzzle,
  origin,
  puzzle,
  runOpponent,
  solver,
  usersTurn,
} from './puzzle.ts';

export function Puzzles(): VNode {
  useWhileShown(runOpponent);
  useWhileShown(puzzle.runJudge);
  const words = t().puzzles;
  const now = puzzle.state.value;
  const game = puzzle.game.value;
  return (
    <Exercise
      kind="puzzles"
      game={game}
      marks={now ? marksOf(now, scoreText) : undefined}
      onMove={usersTurn.value ? puzzle.tryMove : undefined}
      controls={
        <>
          {game.isOver && now ? (
            <Button
              icon={Microscope}
              label={t().common.analyse}
              onClick={() => openAnalysis({ start: now.start, moves: now.moves }, 0)}
            />
          ) : (
            <HintButton quiz={puzzle} disabled={!usersTurn.value} />
          )}
          <Button
            icon={ArrowRight}
            look={game.isOver ? 'primary' : undefined}
            label={words.next}
            onClick={nextPuzzle}
          />
        </>
      }
    >
      <section>
        <Feedback quiz={puzzle} message={message()} />
        {now && <Players game={game} names={{ [colorName(solver.value)]: t().game.you }} />}
        <p class="muted">{originText()}</p>
      </section>
      <section>
        <Choice
          label={words.difficulty}
          options={words.difficulties}
          value={difficulty.value}
          onChange={(chosen) => {
            difficulty.value = chosen;
            nextPuzzle();
          }}
        />
        <Choice
          label={words.origin}
          options={words.origins}
          value={origin.value}
          onChange={(chosen) => {
            origin.value = chosen;
            nextPuzzle();
          }}
        />
        <p class="muted">{words.counts(counts.value.solved, counts.value.firstTry)}</p>
      </section>
    </Exercise>
  );
}

/** What was played in the real game would give the answer away, so it waits for the end. */
function originText(): string | undefined {
  const words = t().puzzles;
  const now = puzzle.state.value;
  if (!now) return undefined;
  const { source, start } = now;
  const size = t().game.empties(new Game(start).empties);
  if (!source) return now.wantedReal ? words.noneLeft(size) : words.generated(size);
  const from = words.fromGame(size, gameText(source.players));
  if (!puzzle.game.value.isOver) return from;
  const played = source.move === source.best ? words.foundInGame : words.missedInGame;
  return from + t().practise.space + played(source.move);
}

function message(): Message {
  const words = t().puzzles;
  const now = puzzle.state.value;
  const game = puzzle.game.value;
  const task = words.task(t().side[colorName(solver.value)]);
  if (!now) return ['plain', words.making, words.rule];
  if (game.result) {
    return ['good', words.solved, words.won(Math.abs(game.result.score), countText(game))];
  }
  const wrong = now.outcome?.kind === 'wrong' ? now.outcome.verdict : undefined;
  if (wrong) {
    const { move, score } = wrong;
    const title = score === 0 ? words.draws(move) : words.loses(move, -score);
    return ['bad', title, reasonText(wrong) ?? t().practise.tryAgain];
  }
  const going: Message = ['good', words.winning, passText(game) ?? words.playOn];
  return helpMessage(now, task) ?? (now.moves.length === 0 ? ['plain', task, words.rule] : going);
}
