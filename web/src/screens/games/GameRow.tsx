import { Microscope, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { openReview } from '../../game/entrances/review.ts';
import { GameDetailsDialog } from '../../game/GameDetailsDialog.tsx';
import { SIDES } from '../../game/line.ts';
import { usersSide, withNames } from '../../game/names.ts';
import { resultText } from '../../game/record.ts';
import { accuracyIn } from '../../game/reviews.ts';
import { SINGLE } from '../../game-store/model/batches.ts';
import { decidedOutcome } from '../../game-store/model/details.ts';
import { deleteGames, loadGame } from '../../game-store/page/games.ts';
import type { ListedGame } from '../../game-store/worker/listing.ts';
import { t } from '../../i18n/games.ts';
import { Button } from '../../ui/Button.tsx';
import { Stone } from '../../ui/Stone.tsx';

export function GameRow(game: ListedGame): VNode {
  const { id, record, hasNotes } = game;
  const [editing, setEditing] = useState(false);
  const words = t().games;

  async function analyse(): Promise<void> {
    openAnalysis((hasNotes && (await loadGame(id))?.record) || record);
  }
  function remove(): void {
    const players = (): string =>
      SIDES.map((side) => withNames(record)[side] ?? t().side[side]).join(' – ');
    setEditing(false);
    void deleteGames({ ids: [id] }, () => t().games.deleted(players()));
  }
  return (
    <li class="game-row">
      <button
        type="button"
        class="game-open"
        title={t().game.review}
        onClick={() => openReview({ id, record })}
      >
        <Summary {...game} />
      </button>
      <span class="game-actions">
        <Button
          iconOnly
          look="quiet"
          icon={Microscope}
          label={t().common.analyse}
          onClick={analyse}
        />
        <Button iconOnly look="quiet" icon={Trash2} label={words.delete} onClick={remove} />
      </span>
      <Button
        iconOnly
        look="quiet"
        icon={Pencil}
        label={words.edit}
        onClick={() => setEditing(true)}
      />
      {editing && (
        <GameDetailsDialog id={id} record={record} onClose={() => setEditing(false)}>
          <div class="buttons">
            <Button icon={Microscope} label={t().common.analyse} onClick={analyse} />
            <Button icon={Trash2} short={words.deleteShort} label={words.delete} onClick={remove} />
          </div>
        </GameDetailsDialog>
      )}
    </li>
  );
}

function Summary({ id, number, source, record, hasNotes }: ListedGame): VNode {
  const words = t().games;
  const names = withNames(record);
  const accuracy = accuracyIn(id, record.moves);
  const users = usersSide(record);
  const { winner } = decidedOutcome(record);
  const outcome =
    users && winner && (winner === 'draw' ? winner : winner === users ? 'won' : 'lost');
  const about = [
    record.date,
    record.event,
    record.size !== 8 && `${record.size}×${record.size}`,
    source !== SINGLE && words.number(number),
    hasNotes && words.annotated,
  ];
  return (
    <>
      <span class="game-players">
        {SIDES.map((side) => (
          <span class={side === winner ? 'row winner' : 'row'} key={side}>
            <Stone side={side} />
            <span class="clip">
              {names[side] ?? (side === users ? t().game.you : t().side[side])}
            </span>
            {accuracy && side === (users ?? side) && (
              <span class="game-accuracy muted">{words.accuracy(Math.round(accuracy[side]))}</span>
            )}
          </span>
        ))}
      </span>
      <span class="game-result">
        {outcome && <span class={`game-outcome ${outcome}`}>{words.outcomes[outcome]}</span>}
        {resultText(record)}
      </span>
      <span class="game-event muted clip">{about.filter(Boolean).join(' · ')}</span>
    </>
  );
}
