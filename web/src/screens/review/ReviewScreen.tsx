import type { Game } from 'flipline';
import type { ReviewedMove } from 'flipline/analysis';
import { Copy, FilePlus, Microscope } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Marks } from '../../board/Board.tsx';
import { BoardLayout, Players } from '../../game/BoardLayout.tsx';
import { turnText } from '../../game/describe.ts';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { GameBoard } from '../../game/GameBoard.tsx';
import { lineText, playedMoves, replay } from '../../game/line.ts';
import { Move } from '../../game/Move.tsx';
import { Stepper } from '../../game/Stepper.tsx';
import { lossText, scoreMark, scoreText, trustText } from '../../game/score.ts';
import { t } from '../../i18n/review.ts';
import { copy } from '../../state/clipboard.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Graph } from './Graph.tsx';
import { Losses } from './Losses.tsx';
import { PasteForm } from './PasteForm.tsx';
import {
  at,
  byNumber,
  findings,
  goTo,
  mistakes,
  nextMistake,
  type Subject,
  setSubject,
  subject,
} from './state.ts';
import './review.css';

const FLAWS = {
  mistake: { tone: 'warn', sign: '?' },
  blunder: { tone: 'bad', sign: '??' },
} as const;

export function ReviewScreen(): VNode {
  const line = subject.value;
  if (!line) return <PasteForm />;

  const words = t().review;
  const game = replay(line, at.value);
  const next = byNumber.value.get(at.value + 1);
  const { moves, losses, total = line.moves.length } = findings.value;
  return (
    <BoardLayout
      top={<Players game={game} names={line} />}
      board={<GameBoard game={game} marks={next && marksOf(next)} />}
      controls={
        <>
          <Stepper at={at.value} length={line.moves.length} onGo={goTo} />
          <Button
            label={words.nextMistake}
            disabled={mistakes.value.length === 0}
            onClick={nextMistake}
          />
        </>
      }
    >
      <section class="verdict">
        <Graph length={line.moves.length} />
        <Verdict game={game} move={next} />
      </section>
      {losses ? (
        <Losses game={line} losses={losses} />
      ) : (
        <section>
          <p class="row muted">
            <span class="spinner" />
            {words.running(moves.length, total)}
          </p>
        </section>
      )}
      <section class="scroll">
        <p class="unseen" role="status">
          {losses && words.finished}
        </p>
        <MoveList line={line} />
      </section>
      <section class="tools">
        <Button
          look="quiet"
          icon={Microscope}
          label={t().common.analyse}
          onClick={() => openAnalysis(line, at.value)}
        />
        <Button
          iconOnly
          look="quiet"
          icon={Copy}
          label={t().game.copyLine}
          onClick={() => copy(lineText(line))}
        />
        <Button
          look="quiet"
          icon={FilePlus}
          label={words.another}
          onClick={() => setSubject(null)}
        />
      </section>
    </BoardLayout>
  );
}

function flawOf({
  grade,
}: ReviewedMove): { tone: 'warn' | 'bad'; sign: string; spoken: string } | undefined {
  if (grade === 'best' || grade === 'good') return undefined;
  return { ...FLAWS[grade], spoken: t().review.grades[grade] };
}

/** The best move and the one that was played, each with its score. */
function marksOf(move: ReviewedMove): Marks {
  const played = scoreMark(move, move.move === move.best);
  return {
    [move.best]: scoreMark({ ...move, score: move.bestScore }, true),
    [move.move]: {
      ...played,
      ring: played.best ? undefined : flawOf(move) ? 'wrong' : 'played',
      spoken: `${t().review.played}, ${played.spoken}`,
    },
  };
}

function Verdict({ game, move }: { game: Game; move?: ReviewedMove }): VNode {
  const words = t().review;
  if (!move) {
    const { black, white } = game.discs;
    return (
      <Callout tone="plain" title={turnText(game)}>
        <p>{t().game.count(black, white)}</p>
      </Callout>
    );
  }
  const isBest = move.grade === 'best';
  const mover = `${move.number}. ${t().side[move.color]}: `;
  const title = isBest
    ? words.isBest(move.move)
    : words.loses(move.move, lossText(move.loss, move.kind));
  const best = scoreText({ ...move, score: move.bestScore });
  const notes = [
    isBest ? best : words.better(move.best, best),
    trustText(move),
    move.changedResult && words.turned,
  ];
  return (
    <Callout tone={flawOf(move)?.tone ?? (isBest ? 'good' : 'plain')} title={mover + title}>
      <p>{notes.filter(Boolean).join(' · ')}</p>
    </Callout>
  );
}

function MoveList({ line }: { line: Subject }): VNode {
  return (
    <div class="moves">
      {playedMoves(replay(line)).map(({ side, move }, index) => {
        const reviewed = byNumber.value.get(index + 1);
        return (
          <Move
            key={move}
            number={index + 1}
            side={side}
            move={move}
            current={index === at.value}
            flaw={reviewed && flawOf(reviewed)}
            onClick={() => goTo(index)}
          />
        );
      })}
    </div>
  );
}
