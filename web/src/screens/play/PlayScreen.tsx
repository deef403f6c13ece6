import type { VNode } from 'preact';
import { BoardLayout } from '../../game/BoardLayout.tsx';
import { endingText } from '../../game/describe.ts';
import { GameBoard } from '../../game/GameBoard.tsx';
import { Players } from '../../game/Players.tsx';
import { ScoreSheet } from '../../game/ScoreSheet.tsx';
import { useWhileShown } from '../../ui/hooks.ts';
import { runAccuracy } from './accuracy.ts';
import { followLink } from './arrivals.ts';
import { Clock } from './Clock.tsx';
import { Controls } from './Controls.tsx';
import { runClock } from './clock.ts';
import { FriendStatus } from './friend/FriendStatus.tsx';
import { loadCoach, playOwnMove, runCoach, runHint, warning } from './help/advice.ts';
import { isNewcomer } from './help/guidance.ts';
import { refused, remark } from './help/remark.ts';
import { playerNames } from './names.ts';
import { runOpponent } from './opponent.ts';
import { Result } from './Result.tsx';
import { Exits, Status } from './Status.tsx';
import { ownSide } from './saved-game.ts';
import { OptionsForm } from './setup/OptionsForm.tsx';
import { UnfinishedGames } from './setup/UnfinishedGames.tsx';
import { begun, ending, game, savedGame, usersTurn } from './state.ts';
import './play.css';

export function PlayScreen(): VNode {
  useWhileShown(followLink);
  useWhileShown(runOpponent);
  useWhileShown(loadCoach);
  useWhileShown(runCoach);
  useWhileShown(runHint);
  useWhileShown(runClock);
  useWhileShown(runAccuracy);
  const clocks = { black: <Clock side="black" />, white: <Clock side="white" /> };
  const Turn = savedGame.value.opponent === 'remote' ? FriendStatus : Status;
  const mayMove = usersTurn.value && !warning.value;
  const refuse = (square: string): void => {
    refused.value = square;
  };
  return (
    <BoardLayout
      top={<Players game={game.value} names={playerNames(savedGame.value)} beside={clocks} />}
      board={
        <GameBoard
          game={game.value}
          marks={remark.value?.marks}
          banner={ending.value && endingText(ending.value, ownSide(savedGame.value))}
          onMove={mayMove ? playOwnMove : undefined}
          onIllegal={mayMove ? refuse : undefined}
        />
      }
      controls={<Controls />}
    >
      {ending.value ? <Result ending={ending.value} /> : <Turn />}
      {!begun.value && <UnfinishedGames />}
      {!begun.value && !isNewcomer.value && <OptionsForm />}
      {!ending.value && !isNewcomer.value && <Exits />}
      {begun.value && <ScoreSheet game={game.value} />}
    </BoardLayout>
  );
}
