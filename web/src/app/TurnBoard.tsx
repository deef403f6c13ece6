import { FlipHorizontal2, RotateCw, RotateCwSquare } from 'lucide-preact';
import type { VNode } from 'preact';
import { MIRROR, orientation, QUARTER_TURN, reorient } from '../board/orientation.ts';
import { t } from '../i18n/index.ts';
import { Button } from '../ui/Button.tsx';

/** Its buttons open over the players, so that the board stays in view while it turns. */
export function TurnBoard(): VNode {
  const words = t().turning;
  const reset = (): void => {
    orientation.value = 0;
  };
  return (
    <>
      <button
        type="button"
        class={`button quiet icon-only ${orientation.value ? 'is-on' : ''}`}
        title={words.title}
        aria-label={words.title}
        popovertarget="turning"
      >
        <RotateCwSquare size={20} aria-hidden />
      </button>
      <div id="turning" class="turning card" popover="auto">
        <div class="row">
          <Button icon={RotateCw} label={words.turn} onClick={() => reorient(QUARTER_TURN)} />
          <Button icon={FlipHorizontal2} label={words.mirror} onClick={() => reorient(MIRROR)} />
          <Button label={words.reset} disabled={orientation.value === 0} onClick={reset} />
        </div>
      </div>
    </>
  );
}
