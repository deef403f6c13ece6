import type { Game, Side } from 'flipline';
import { colorName } from 'flipline';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../i18n/index.ts';
import { Stone } from '../ui/Stone.tsx';
import { SIDES } from './line.ts';

interface PlayersProps {
  game: Game;
  names?: Partial<Record<Side, string | null>>;
  /** Drawn after each name: a clock. */
  beside?: Record<Side, ComponentChildren>;
}

/** Both players with their discs; the one to move stands out. */
export function Players({ game, names, beside }: PlayersProps): VNode {
  const toMove = game.isOver ? undefined : colorName(game.turn);
  return (
    <div class="players">
      {SIDES.map((side) => (
        <div class={side === toMove ? 'player card to-move' : 'player card'} key={side}>
          <Stone side={side} count={game.discs[side]} />
          <span class="clip" title={names?.[side] ?? undefined}>
            {names?.[side] || t().side[side]}
          </span>
          {beside?.[side]}
        </div>
      ))}
    </div>
  );
}
