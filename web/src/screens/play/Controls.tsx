import { ChartSpline, GraduationCap, Lightbulb, Play, Plus, Undo2, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { openReview } from '../../game/entrances/review.ts';
import { showBoard } from '../../game/show-board.ts';
import { t } from '../../i18n/play.ts';
import { go } from '../../state/route.ts';
import { Button } from '../../ui/Button.tsx';
import { SendButton } from './friend/Send.tsx';
import { acceptOffer, askForHint, settle, warning } from './help/advice.ts';
import { endWelcome, isNewcomer, suggestion } from './help/guidance.ts';
import { refused } from './help/remark.ts';
import { levelName } from './names.ts';
import { recordOf } from './saved-game.ts';
import { ending, mayTakeBack, newGame, savedGame, takeBack, usersTurn } from './state.ts';

const openLessons = (): void => go('play/lessons');

function showOpponents(): void {
  endWelcome();
  // On a phone they are drawn below the fold.
  requestAnimationFrame(() => {
    document.querySelector<HTMLElement>('.opponents :checked')?.focus({ preventScroll: true });
    document.querySelector('.opponents')?.scrollIntoView({ block: 'center' });
  });
}

/** The row under the board is in sight on every phone, so it holds whatever there is to do next. */
export function Controls(): VNode {
  const { game, advice, welcome } = t();
  if (isNewcomer.value) {
    return (
      <>
        <Button look="quiet" icon={GraduationCap} label={welcome.learn} onClick={openLessons} />
        <Button look="quiet" icon={Users} label={welcome.choose} onClick={showOpponents} />
      </>
    );
  }
  if (warning.value) {
    return (
      <>
        <Button look="primary" icon={Undo2} label={advice.takeBack} onClick={acceptOffer} />
        <Button icon={Play} label={advice.keep} onClick={settle} />
      </>
    );
  }
  const { opponent, sent } = savedGame.value;
  if (ending.value && sent !== false) return <AfterTheGame />;
  if (opponent === 'remote') {
    return (
      <>
        <SendButton />
        <NewGameButton />
      </>
    );
  }
  return (
    <>
      <Button icon={Undo2} label={game.undo} disabled={!mayTakeBack.value} onClick={takeBack} />
      <HintButton />
      <NewGameButton />
    </>
  );
}

function HintButton(): VNode {
  function ask(): void {
    refused.value = undefined;
    askForHint();
  }
  return (
    <Button icon={Lightbulb} label={t().game.hint} disabled={!usersTurn.value} onClick={ask} />
  );
}

export function NewGameButton(): VNode {
  function start(): void {
    newGame();
    showBoard();
  }
  return <Button icon={Plus} label={t().game.newGame} onClick={start} />;
}

/** One next step stands out: a stronger opponent, or the lessons, or else the review. */
function AfterTheGame(): VNode {
  const saved = savedGame.value;
  const next = suggestion.value;
  const leadsOn = next === 'lessons' || (next ?? 0) > saved.level;
  const look = leadsOn ? 'primary' : undefined;
  const { ladder, game } = t();
  return (
    <>
      {mayTakeBack.value && <Button iconOnly icon={Undo2} label={game.undo} onClick={takeBack} />}
      <Button
        look={leadsOn ? undefined : 'primary'}
        icon={ChartSpline}
        label={game.review}
        onClick={() => openReview({ id: saved.id, record: recordOf(saved) })}
      />
      {next === undefined && <NewGameButton />}
      {next === 'lessons' && (
        <Button look={look} icon={GraduationCap} label={ladder.lessons} onClick={openLessons} />
      )}
      {typeof next === 'number' && (
        <Button
          look={look}
          icon={Play}
          label={ladder.next(levelName(next))}
          onClick={() => newGame({ level: next })}
        />
      )}
    </>
  );
}
