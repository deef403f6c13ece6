import {
  ChartSpline,
  GraduationCap,
  Lightbulb,
  Play,
  Plus,
  TrendingDown,
  TrendingUp,
  Undo2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { openReview } from '../../game/entrances/review.ts';
import { t } from '../../i18n/play.ts';
import { go } from '../../state/route.ts';
import { Button } from '../../ui/Button.tsx';
import { acceptOffer, hintWanted, settle, warning } from './help/advice.ts';
import { endWelcome, isNewcomer, suggestion } from './help/guidance.ts';
import { refused } from './help/remark.ts';
import { recordOf } from './saved-game.ts';
import { begun, ending, newGame, savedGame, takeBack, usersTurn } from './state.ts';

const openLessons = (): void => go('play/lessons');

/** The row under the board is in sight on every phone, so it holds whatever there is to do next. */
export function Controls(): VNode {
  const { play, advice, welcome } = t();
  if (isNewcomer.value) {
    return (
      <>
        <Button icon={GraduationCap} label={welcome.learn} onClick={openLessons} />
        <Button look="primary" icon={Play} label={welcome.play} onClick={endWelcome} />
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
  const over = Boolean(ending.value);
  return (
    <>
      <Button
        icon={Undo2}
        iconOnly={over}
        label={play.undo}
        disabled={!begun.value}
        onClick={takeBack}
      />
      {over ? <ReviewButton /> : <HintButton />}
      <NextGameButton />
    </>
  );
}

function HintButton(): VNode {
  function ask(): void {
    refused.value = undefined;
    hintWanted.value = true;
  }
  return (
    <Button icon={Lightbulb} label={t().game.hint} disabled={!usersTurn.value} onClick={ask} />
  );
}

function ReviewButton(): VNode {
  const saved = savedGame.value;
  const side = saved.opponent === 'computer' ? saved.side : undefined;
  return (
    <Button
      look="primary"
      icon={ChartSpline}
      label={t().game.review}
      onClick={() => openReview({ id: saved.id, record: recordOf(saved), side })}
    />
  );
}

function NextGameButton(): VNode {
  const level = suggestion.value;
  const { ladder, play } = t();
  if (!level) return <Button icon={Plus} label={play.newGame} onClick={() => newGame()} />;
  if (level === 'lessons') {
    return <Button icon={GraduationCap} label={ladder.lessons} onClick={openLessons} />;
  }
  const up = level > savedGame.value.level;
  return (
    <Button
      icon={up ? TrendingUp : TrendingDown}
      label={up ? ladder.up(level) : ladder.down(level)}
      onClick={() => newGame({ level })}
    />
  );
}
