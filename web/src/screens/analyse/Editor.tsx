import { useSignal } from '@preact/signals';
import { Game, parseSquare } from 'flipline';
import { Check, Eraser, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { Board } from '../../board/Board.tsx';
import { BoardLayout, Players } from '../../game/BoardLayout.tsx';
import { START } from '../../game/line.ts';
import { t } from '../../i18n/analyse.ts';
import { messageOf } from '../../state/notices.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { TextBox } from '../../ui/TextBox.tsx';
import { parseLink } from './link.ts';
import { editing, game, load } from './state.ts';

const NO_DISCS = `${'-'.repeat(64)} X`;

/** Sets up any position, by hand or from its text. */
export function Editor(): VNode {
  const position = useSignal(game.peek().position);
  const text = useSignal(position.peek());
  const error = useSignal<string | undefined>(undefined);
  const brush = useSignal<'X' | 'O' | '-'>('X');
  const { editor: words, side } = t();
  const [cells, turn] = position.value.split(' ');

  function type(typed: string): void {
    text.value = typed;
    try {
      position.value = parsePosition(typed);
      error.value = undefined;
    } catch (cause) {
      error.value = messageOf(cause);
    }
  }

  function paint(square: string): void {
    const index = parseSquare(square) ?? 0;
    const disc = cells[index] === brush.value ? '-' : brush.value;
    type(`${[...cells].with(index, disc).join('')} ${turn}`);
  }

  const cancel = (): void => {
    editing.value = false;
  };
  return (
    <BoardLayout
      top={<Players game={new Game(position.value)} />}
      board={<Board position={position.value} words={t().board} onSelect={paint} />}
      controls={
        <>
          <Button label={t().common.cancel} onClick={cancel} />
          <Button
            look="primary"
            icon={Check}
            label={t().common.analyse}
            disabled={Boolean(error.value)}
            onClick={() => load({ start: position.value, moves: [] })}
          />
        </>
      }
    >
      <section class="roomy">
        <Choice
          label={words.brush}
          options={{ X: side.black, O: side.white, '-': words.erase }}
          value={brush.value}
          onChange={(value) => {
            brush.value = value;
          }}
        />
        <Choice
          label={words.turn}
          options={{ X: side.black, O: side.white }}
          value={turn as 'X' | 'O'}
          onChange={(value) => type(`${cells} ${value}`)}
        />
        <div class="buttons">
          <Button icon={RotateCcw} label={words.reset} onClick={() => type(START)} />
          <Button icon={Eraser} label={words.clear} onClick={() => type(NO_DISCS)} />
        </div>
        <TextBox
          label={words.text}
          rows={3}
          value={text.value}
          error={error.value}
          onInput={type}
        />
      </section>
    </BoardLayout>
  );
}

function parsePosition(text: string): string {
  return parseLink(new URLSearchParams({ position: text })).start;
}
