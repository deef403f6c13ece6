import { Microscope, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { openAnalysis } from '../../game/entrances/analyse.ts';
import { openReview } from '../../game/entrances/review.ts';
import { withNames } from '../../game/names.ts';
import { lineOfRecord, resultText } from '../../game/record.ts';
import { t } from '../../i18n/games.ts';
import type { StoredGame } from '../../library/batches.ts';
import { deleteGames } from '../../library/games.ts';
import { Button } from '../../ui/Button.tsx';
import { Stone } from '../../ui/Stone.tsx';

export function GameRow({ id, record }: StoredGame): VNode {
  const names = withNames(record);
  return (
    <li class="game-row">
      <button
        type="button"
        class="game-open"
        title={t().game.review}
        onClick={() => openReview({ id, record })}
      >
        <span class="game-players">
          {(['black', 'white'] as const).map((side) => (
            <span class="row" key={side}>
              <Stone side={side} />
              <span class="clip">{names[side] ?? t().side[side]}</span>
            </span>
          ))}
        </span>
        <span class="game-result">{resultText(record)}</span>
        <span class="game-event muted clip">
          {[record.date, record.event].filter(Boolean).join(' · ')}
        </span>
      </button>
      <Button
        iconOnly
        look="quiet"
        icon={Microscope}
        label={t().common.analyse}
        disabled={record.size !== 8}
        onClick={() => openAnalysis(lineOfRecord(record))}
      />
      <Button
        iconOnly
        look="quiet"
        icon={Trash2}
        label={t().games.delete}
        onClick={() => deleteGames({ ids: [id] }, () => t().games.deleted)}
      />
    </li>
  );
}
