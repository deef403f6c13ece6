import type { Signal } from '@preact/signals';
import { colorName, Game } from 'flipline';
import { isMistake } from 'flipline/analysis';
import { PUZZLE_WORDS } from 'flipline/words';
import { ArrowRight, Microscope } from 'lucide-preact';
import type { VNode } from 'preact';
import { countText, passText } from '../../../game/describe.ts';
import { openAnalysis } from '../../../game/entrances/analyse.ts';
import { Players } from '../../../game/Players.tsx';
import { fullReasonText, meritText, reasonText } from '../../../game/reason.ts';
import { scoreText } from '../../../game/score.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { t } from '../../../i18n/practise.ts';
import { go, route } from '../../../state/route.ts';
import { Button } from '../../../ui/Button.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import { useWhileShown } from '../../../ui/hooks.ts';
import { Exercise, Feedback, HintButton } from '../exercise/Exercise.tsx';
import { gameText, helpMessage, type Message, marksOf } from '../exercise/messages.ts';
import { Way } from '../Way.tsx';
import { difficulty, origin, stage, theme } from './choices.ts';
import {
  followLink,
  isMidgame,
  isSolved,
  nextPuzzle,
  type Puzzle,
  puzzle,
  runOpponent,
  solver,
  usersTurn,
} from './puzzle.ts';
import { counts } from './results.ts';
import { SharePuzzle } from './SharePuzzle.tsx';

export function Puzzles(): VNode {
  useWhileShown(followLink);
  useWhileShown(runOpponent);
  useWhileShown(puzzle.runJudge);
  const words = t().puzzles;
  const now = puzzle.state.value;
  const game = puzzle.game.value;
  const isDaily = route.value.section === 'daily';
  return (
    <Exercise
      kind="puzzles"
      game={game}
      marks={now ? marksOf(now, isMidgame(now) ? undefined : scoreText) : undefined}
      onMove={usersTurn.value ? puzzle.tryMove : undefined}
      controls={
        <>
          {isSolved.value && now ? (
            <Button
              icon={Microscope}
              label={t().common.analyse}
              onClick={() => openAnalysis({ start: now.start, moves: now.moves }, 0)}
            />
          ) : (
            <HintButton quiz={puzzle} disabled={!usersTurn.value} />
          )}
          <Button
            key={now?.start}
            icon={ArrowRight}
            look={isSolved.value ? 'primary' : undefined}
            label={isDaily ? words.more : words.next}
            onClick={isDaily ? () => go('practise/puzzles') : nextPuzzle}
          />
        </>
      }
    >
      <section>
        <Feedback quiz={puzzle} message={now ? message(now) : ['plain', words.making]} />
        {now && <Players game={game} names={{ [colorName(solver.value)]: t().game.you }} />}
        {now && <p class="muted">{originText(now)}</p>}
        {now && <SharePuzzle position={now.start} />}
      </section>
      {!isDaily && <Choices />}
      {!isDaily && (
        <Way href="#/practise/daily" name={t().today.daily} about={t().today.aboutDaily} />
      )}
    </Exercise>
  );
}

function Choices(): VNode {
  const words = t().puzzles;
  const choice = <T extends string>(
    label: string,
    options: Record<T, string>,
    chosen: Signal<T>,
  ): VNode => (
    <Choice
      label={label}
      options={options}
      value={chosen.value}
      onChange={(value) => {
        chosen.value = value;
        nextPuzzle();
      }}
    />
  );
  const isParity = theme.value === 'parity';
  return (
    <section class="puzzle-choices">
      {choice(words.theme, words.themes, theme)}
      {!isParity && choice(words.stage, words.stages, stage)}
      {(isParity || stage.value !== 'midgame') &&
        choice(words.difficulty, words.difficulties, difficulty)}
      {choice(words.origin, words.origins, origin)}
      <p class="muted">{words.counts(counts.value.solved, counts.value.firstTry)}</p>
    </section>
  );
}

/** What was played in the real game would give the answer away, so it waits for the end. */
function originText(now: Puzzle): string {
  const words = t().puzzles;
  const { source, start, day } = now;
  const size = t().game.empties(new Game(start).empties);
  if (day) return words.ofTheDay(day, size);
  if (now.isShared) return inLanguage(PUZZLE_WORDS)().fromLink(size);
  if (!source) return now.wantedReal ? words.noneLeft(size) : words.generated(size);
  const from = words.fromGame(size, gameText(source.players));
  if (!isSolved.value) return from;
  const missed = isMidgame(now) ? words.playedInGame : words.missedInGame;
  const played = source.move === source.best ? words.foundInGame : missed;
  return from + t().practise.space + played(source.move);
}

function message(now: Puzzle): Message {
  const words = t().puzzles;
  const game = puzzle.game.value;
  const side = t().side[colorName(solver.value)];
  const point = now.point && (meritText(now.point) ?? fullReasonText(now.point));
  const wrong = now.outcome?.kind === 'wrong' ? now.outcome.verdict : undefined;
  const idea = now.day || now.isShared ? 'any' : theme.value;
  const clue = idea === 'any' ? undefined : words.clues[idea];
  if (isMidgame(now)) {
    if (isSolved.value) return ['good', words.solved, point];
    if (wrong && !isMistake(wrong))
      return ['warn', words.notBest(wrong.move), t().practise.tryAgain];
    return (
      helpMessage(now, words.findBest(side)) ?? [
        'plain',
        words.findBest(side),
        clue ?? words.standsOut,
      ]
    );
  }
  if (game.result)
    return ['good', words.solved, words.won(Math.abs(game.result.score), countText(game)), point];
  if (wrong) {
    const { move, score } = wrong;
    const title = score === 0 ? words.draws(move) : words.loses(move, -score);
    return ['bad', title, reasonText(wrong) ?? t().practise.tryAgain];
  }
  const task = words.task(side);
  const going: Message = ['good', words.winning, passText(game) ?? words.playOn];
  return (
    helpMessage(now, task) ?? (now.moves.length === 0 ? ['plain', task, clue ?? words.rule] : going)
  );
}
