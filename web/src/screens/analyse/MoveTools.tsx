import { ArrowUpToLine, Replace, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../i18n/analyse.ts';
import { Button } from '../../ui/Button.tsx';
import { notebook } from './notebook.ts';
import { mendThisMove } from './recording/recording.ts';
import { comment, deleteMove, inVariation, node, promote } from './state.ts';

/** What can be done to the move on the board. */
export function MoveTools(): VNode {
  const words = t().analyse;
  const move = notebook.value.moves.at(-1);
  const label = move ? words.commentOn(move) : words.commentOnStart;
  return (
    <section class="move-tools">
      <textarea
        class="input"
        rows={1}
        aria-label={label}
        placeholder={label}
        value={node.value.comment ?? ''}
        onInput={(event) => comment(event.currentTarget.value)}
        // Escape gives the arrow keys back to the board.
        onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
      />
      <div class="small-buttons">
        <Button
          look="quiet"
          icon={Replace}
          {...words.mend}
          disabled={!move}
          onClick={mendThisMove}
        />
        <Button
          look="quiet"
          icon={ArrowUpToLine}
          {...words.promote}
          disabled={!inVariation.value}
          onClick={promote}
        />
        <Button
          look="quiet"
          icon={Trash2}
          {...words.delete}
          disabled={!move}
          onClick={deleteMove}
        />
      </div>
    </section>
  );
}
