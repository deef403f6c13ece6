import { useSignal, useSignalEffect } from '@preact/signals';
import { BLACK, Game, parseSquare, WHITE } from 'flipline';
import { readPosition } from 'flipline/formats';
import { Check, Eraser, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Board } from '../../board/Board.tsx';
import { BoardLayout } from '../../game/BoardLayout.tsx';
import { START } from '../../game/line.ts';
import { Players } from '../../game/Players.tsx';
import { t } from '../../i18n/analyse.ts';
import { messageOf } from '../../state/notices.ts';
import { Button } from '../../ui/Button.tsx';
import { boundTo, Choice } from '../../ui/Choice.tsx';
import { TextBox } from '../../ui/TextBox.tsx';
import { setUp } from './notebook.ts';
import { showLine } from './state.ts';

const SIZES = Array.from({ length: 12 }, (_, index) => 4 + 2 * index);

/** Sets up any position, by hand or from any text that the library reads. */
export function Editor(): VNode {
  const position = useSignal(setUp.peek()?.position ?? START);
  const text = useSignal(setUp.peek()?.text ?? START);
  useSignalEffect(() => {
    setUp.value = setUp.peek() && { position: position.value, text: text.value };
  });
  const error = useSignal<string | undefined>(undefined);
  const brush = useSignal<'X' | 'O' | '-'>('X');
  const { editor: words, side } = t();
  const [cells, turn] = position.value.split(' ');

  const size = Math.sqrt(cells.length);
  const reading = useRef(Promise.resolve());

  function set(next: string): void {
    position.value = next;
    text.value = next;
    error.value = undefined;
  }

  /** A board that names no side to move takes `side`. */
  function type(typed: string, side = turn): Promise<void> {
    text.value = typed;
    reading.current = readPosition(typed, { turn: side === 'X' ? BLACK : WHITE }).then(
      (read) => {
        if (text.value !== typed) return;
        position.value = read;
        error.value = undefined;
      },
      (cause) => {
        if (text.value === typed) error.value = messageOf(cause);
      },
    );
    return reading.current;
  }

  /** The text stays as it was pasted, unless it names the other side. */
  async function chooseTurn(side: string): Promise<void> {
    await type(text.value, side);
    const chosen = position.value.slice(0, -1) + side;
    if (error.value) position.value = chosen;
    else if (chosen !== position.value) set(chosen);
  }

  async function confirm(): Promise<void> {
    await reading.current;
    if (!error.value) showLine({ start: position.value, moves: [] });
  }

  function paint(square: string): void {
    const index = parseSquare(square, size) ?? 0;
    const disc = cells[index] === brush.value ? '-' : brush.value;
    set(`${[...cells].with(index, disc).join('')} ${turn}`);
  }

  const cancel = (): void => {
    setUp.value = null;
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
            onClick={confirm}
          />
        </>
      }
    >
      <section class="roomy">
        <Choice
          label={words.brush}
          options={{ X: side.black, O: side.white, '-': words.erase }}
          {...boundTo(brush)}
        />
        <Choice
          label={words.turn}
          options={{ X: side.black, O: side.white }}
          value={turn as 'X' | 'O'}
          onChange={chooseTurn}
        />
        <div class="buttons">
          <Button
            icon={RotateCcw}
            label={words.reset}
            onClick={() => set(new Game(size).position)}
          />
          <Button
            icon={Eraser}
            label={words.clear}
            onClick={() => set(`${'-'.repeat(cells.length)} X`)}
          />
        </div>
        <label class="field">
          <span class="field-label">{words.size}</span>
          <select
            class="input"
            value={size}
            onChange={(event) => set(new Game(Number(event.currentTarget.value)).position)}
          >
            {SIZES.map((one) => (
              <option key={one} value={one}>
                {one}×{one}
              </option>
            ))}
          </select>
        </label>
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
