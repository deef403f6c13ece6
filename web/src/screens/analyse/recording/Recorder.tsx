import { colorName } from 'flipline';
import { ChartSpline, Save, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Marks } from '../../../board/Board.tsx';
import { BoardLayout } from '../../../game/BoardLayout.tsx';
import { countText, passText, turnText } from '../../../game/describe.ts';
import { GameBoard } from '../../../game/GameBoard.tsx';
import { playedMoves, replay } from '../../../game/line.ts';
import { Move } from '../../../game/Move.tsx';
import { withNames } from '../../../game/names.ts';
import { Players } from '../../../game/Players.tsx';
import { Stepper } from '../../../game/Stepper.tsx';
import { t } from '../../../i18n/analyse.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { reviewThisGame } from '../as-game.ts';
import { notebook } from '../notebook.ts';
import { dialog, game, goTo, wholeLine } from '../state.ts';
import {
  canTakeBack,
  dropWaiting,
  goBefore,
  refused,
  skipWaiting,
  stopRecording,
  takeBack,
  tap,
  waiting,
} from './recording.ts';

/** A board that looks like the score sheet which it is copied from. */
export function Recorder(): VNode {
  const words = t().recording;
  const { moves, details } = notebook.value;
  const line = wholeLine.value.moves;
  const { position } = game.value;
  const refuse = (square: string): void => {
    refused.value = { square, position };
  };
  return (
    <BoardLayout
      top={<Players game={game.value} names={details && withNames(details)} />}
      board={<GameBoard game={game.value} marks={sheetMarks()} onMove={tap} onIllegal={refuse} />}
      controls={
        <>
          <Stepper at={moves.length} length={line.length} onGo={(at) => goTo(line.slice(0, at))} />
          <Button
            icon={Undo2}
            label={words.takeBack}
            disabled={!canTakeBack.value}
            onClick={takeBack}
          />
        </>
      }
    >
      <section>
        <Prompt />
        <div class="buttons">
          <Button
            icon={Save}
            look={game.value.isOver ? 'primary' : undefined}
            label={t().analyse.saveGame}
            disabled={line.length === 0}
            onClick={() => {
              dialog.value = 'game';
            }}
          />
          <Button
            icon={ChartSpline}
            {...t().analyse.review}
            disabled={line.length === 0}
            onClick={reviewThisGame}
          />
        </div>
      </section>
      <section class="scroll">
        <p class="muted">{words.howToMend}</p>
        <div class="moves">
          {playedMoves(replay(wholeLine.value)).map(({ side, move }, index) => (
            <Move
              key={move}
              number={index + 1}
              side={side}
              move={move}
              current={index === Math.min(moves.length, line.length - 1)}
              onClick={() => {
                goBefore(index + 1);
                scrollTo(0, 0);
              }}
            />
          ))}
        </div>
      </section>
      <section>
        <Button label={words.stop} onClick={stopRecording} />
      </section>
    </BoardLayout>
  );
}

/** Each disc has its move's number, and the move that a tap would replace has a ring. */
function sheetMarks(): Marks {
  const { moves } = notebook.value;
  const marks: Marks = Object.fromEntries(
    moves.map((move, index) => [
      move,
      { label: String(index + 1), spoken: t().game.move(index + 1) },
    ]),
  );
  const next = wholeLine.value.moves.at(moves.length) ?? waiting.value.at(0);
  if (next) marks[next] = { ...(marks[next] ?? { spoken: t().recording.recorded }), ring: 'hint' };
  return marks;
}

function Prompt(): VNode {
  const words = t().recording;
  const now = game.value;
  const number = notebook.value.moves.length + 1;
  const side = t().side[colorName(now.turn)];
  const next = wholeLine.value.moves.at(number - 1);
  const [misfit] = waiting.value;
  if (misfit && !next) {
    return (
      <Callout tone="warn" title={words.misfit(number, misfit)}>
        <p>{words.waiting(waiting.value.length - 1)}</p>
        <div class="buttons">
          <Button label={words.skip(misfit)} onClick={skipWaiting} />
          <Button label={words.drop} onClick={dropWaiting} />
        </div>
      </Callout>
    );
  }
  if (now.isOver)
    return (
      <Callout tone="good" title={turnText(now)}>
        <p>{countText(now)}</p>
      </Callout>
    );
  if (refused.value?.position === now.position) {
    return (
      <Callout tone="warn" title={words.illegal(side, refused.value.square)}>
        <p>{words.lookEarlier}</p>
      </Callout>
    );
  }
  return (
    <Callout tone="plain" title={next ? words.is(number, next) : words.next(number, side)}>
      <p>{next ? words.replace : (passText(now) ?? words.tap)}</p>
    </Callout>
  );
}
