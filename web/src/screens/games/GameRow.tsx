import { Microscope, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { openReview } from '../../game/entrances/review.ts';
import { SIDES } from '../../game/line.ts';
import { usersSide, withNames } from '../../game/names.ts';
import { resultText } from '../../game/record.ts';
import { lossesIn } from '../../game/reviews.ts';
import { SINGLE } from '../../game-store/model/batches.ts';
import { deleteGames } from '../../game-store/page/games.ts';
import type { ListedGame } from '../../game-store/worker/search.ts';
import { t } from '../../i18n/games.ts';
import { Button } from '../../ui/Button.tsx';
import { Stone } from '../../ui/Stone.tsx';

export function GameRow({ id, number, source, record }: ListedGame): VNode {
  const names = withNames(record);
  const losses = lossesIn(id, record.moves);
  const users = usersSide(record);
  const about = [
    source !== SINGLE && t().games.number(number),
    record.size !== 8 && `${record.size}×${record.size}`,
    record.date,
    record.event,
    record.tree && t().games.annotated,
  ];
  function remove(): void {
    const players = (): string =>
      SIDES.map((side) => withNames(record)[side] ?? t().side[side]).join(' – ');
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
        <span class="game-players">
          {SIDES.map((side) => (
            <span class="row" key={side}>
              <Stone side={side} />
              <span class="clip">{names[side] ?? t().side[side]}</span>
              {losses && side === (users ?? side) && (
                <span class="game-loss muted">{t().games.lost(Math.round(losses[side]))}</span>
              )}
            </span>
          ))}
        </span>
        <span class="game-result">{resultText(record)}</span>
        <span class="game-event muted clip">{about.filter(Boolean).join(' · ')}</span>
      </button>
      <Button
        iconOnly
        look="quiet"
        icon={Microscope}
        label={t().common.analyse}
        onClick={() => openAnalysis(record)}
      />
      <Button iconOnly look="quiet" icon={Trash2} label={t().games.delete} onClick={remove} />
    </li>
  );
}
