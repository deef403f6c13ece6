import { ChartSpline, Lightbulb, Microscope, Plus, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { BoardLayout, Players } from '../../game/BoardLayout.tsx';
import { passText, turnText } from '../../game/describe.ts';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { openReview } from '../../game/entrances/review.ts';
import { GameBoard } from '../../game/GameBoard.tsx';
import { sideOf } from '../../game/line.ts';
import { OpeningName } from '../../game/OpeningName.tsx';
import { ScoreSheet } from '../../game/ScoreSheet.tsx';
import { t } from '../../i18n/play.ts';
import { engineState } from '../../state/engine.ts';
import { Button } from '../../ui/Button.tsx';
import { useWhileShown } from '../../ui/hooks.ts';
import { OptionsForm } from './OptionsForm.tsx';
import {
  begun,
  game,
  hint,
  hintWanted,
  names,
  newGame,
  play,
  record,
  runEngine,
  savedGame,
  undo,
  usersTurn,
} from './state.ts';

export function PlayScreen(): VNode {
  useWhileShown(runEngine);
  const marks = hint.value
    ? { [hint.value]: { ring: 'hint' as const, spoken: t().game.hint } }
    : {};
  return (
    <BoardLayout
      top={<Players game={game.value} names={names.value} />}
      board={
        <GameBoard game={game.value} marks={marks} onMove={usersTurn.value ? play : undefined} />
      }
      controls={<Controls />}
    >
      {game.value.isOver ? <Result /> : <Status />}
      {begun.value ? <ScoreSheet game={game.value} /> : <OptionsForm />}
    </BoardLayout>
  );
}

function Controls(): VNode {
  const askForHint = (): void => {
    hintWanted.value = true;
  };
  return (
    <>
      <Button icon={Undo2} label={t().play.undo} disabled={!begun.value} onClick={undo} />
      <Button
        icon={Lightbulb}
        label={t().game.hint}
        disabled={!usersTurn.value}
        onClick={askForHint}
      />
      <Button icon={Plus} label={t().play.newGame} onClick={newGame} />
    </>
  );
}

function Status(): VNode {
  const { status } = engineState.value;
  const waiting = !usersTurn.value || (hintWanted.value && !hint.value);
  const turn = savedGame.value.opponent === 'person' ? turnText(game.value) : t().game.yourMove;
  const busy = status === 'ready' ? t().game.thinking : t().engine.status[status];
  const note = hint.value ? t().game.hintIs(hint.value) : passText(game.value);
  return (
    <section>
      <div class="row">
        <div class="grow">
          <h2 class="row">
            {waiting ? busy : turn}
            {waiting && status !== 'failed' && <span class="spinner" />}
          </h2>
          <p class="muted clip">
            <span aria-live="polite">{note}</span>
            {!note && (
              <OpeningName game={game.value} otherwise={t().game.empties(game.value.empties)} />
            )}
          </p>
        </div>
        <Button
          iconOnly
          look="quiet"
          icon={Microscope}
          label={t().common.analyse}
          onClick={() => openAnalysis(savedGame.value)}
        />
      </div>
    </section>
  );
}

function Result(): VNode {
  const { opponent, side } = savedGame.value;
  const { result, discs } = game.value;
  const against = opponent === 'computer';
  const won = against && result?.winner && sideOf(result.winner) === side;
  return (
    <section>
      <div>
        <h2>{won ? t().game.youWin(Math.abs(result.score)) : turnText(game.value)}</h2>
        <p class="muted">{t().game.count(discs.black, discs.white)}</p>
      </div>
      <Button
        look="primary"
        icon={ChartSpline}
        label={t().game.review}
        onClick={() =>
          openReview({ id: savedGame.value.id, record: record(), side: against ? side : undefined })
        }
      />
    </section>
  );
}
