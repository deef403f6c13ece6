import type { VNode } from 'preact';
import { BoardLayout, Players } from '../../game/BoardLayout.tsx';
import { GameBoard } from '../../game/GameBoard.tsx';
import { withNames } from '../../game/names.ts';
import { ScoreSheet } from '../../game/ScoreSheet.tsx';
import { useWhileShown } from '../../ui/hooks.ts';
import { followLink } from './arrivals.ts';
import { Clock } from './Clock.tsx';
import { Controls } from './Controls.tsx';
import { runClock } from './clock.ts';
import { runCoach, runHint, warning } from './help/advice.ts';
import { refused, remark } from './help/remark.ts';
import { runOpponent } from './opponent.ts';
import { endingText, Result } from './Result.tsx';
import { Status } from './Status.tsx';
import { recordOf } from './saved-game.ts';
import { OptionsForm } from './setup/OptionsForm.tsx';
import { UnfinishedGames } from './setup/UnfinishedGames.tsx';
import { begun, ending, game, play, savedGame, usersTurn } from './state.ts';
import './play.css';

export function PlayScreen(): VNode {
  useWhileShown(followLink);
  useWhileShown(runOpponent);
  useWhileShown(runCoach);
  useWhileShown(runHint);
  useWhileShown(runClock);
  const clocks = savedGame.value.clock && {
    black: <Clock side="black" />,
    white: <Clock side="white" />,
  };
  const mayMove = usersTurn.value && !warning.value;
  const refuse = (square: string): void => {
    refused.value = square;
  };
  return (
    <BoardLayout
      top={
        <Players game={game.value} names={withNames(recordOf(savedGame.value))} beside={clocks} />
      }
      board={
        <GameBoard
          game={game.value}
          marks={remark.value?.marks}
          banner={ending.value && endingText(ending.value)}
          onMove={mayMove ? play : undefined}
          onIllegal={mayMove ? refuse : undefined}
        />
      }
      controls={<Controls />}
    >
      {ending.value ? <Result ending={ending.value} /> : <Status />}
      {begun.value ? <ScoreSheet game={game.value} /> : <OptionsForm />}
      {!begun.value && <UnfinishedGames />}
    </BoardLayout>
  );
}
