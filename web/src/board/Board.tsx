/** biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a square grid */
/** biome-ignore-all lint/a11y/useFocusableInteractive: the button in each cell takes the focus */
import { makeSquare, parseSquare } from 'flipline';
import type { TargetedKeyboardEvent, TargetedMouseEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { squareAfterKey } from './keys.ts';
import './board.css';

/** What is drawn on a square besides its disc. */
export interface Mark {
  label?: string;
  /** Small print under the label. */
  note?: string;
  best?: boolean;
  ring?: 'hint' | 'wrong' | 'played';
  /** The mark in words, for screen readers. */
  spoken: string;
}

export type Marks = Record<string, Mark>;

/** The words of the squares' accessible names. */
export type BoardWords = Record<'board' | 'X' | 'O' | '-' | 'legal' | 'last', string>;

interface BoardProps {
  position: string;
  words: BoardWords;
  /** The squares marked as legal moves. Without it, every square can be chosen. */
  legal?: readonly string[];
  last?: string;
  marks?: Marks;
  /** Shown over the board for a moment. */
  banner?: string;
  onSelect?: (square: string) => void;
}

const FLIP_DELAY_PER_SQUARE_MS = 45;

/** Draws a position and reports the square chosen. It knows no rules. */
export function Board(props: BoardProps): VNode {
  const [cells, turn] = props.position.split(' ');
  const size = Math.sqrt(cells.length);
  const range = Array.from({ length: size }, (_, index) => index);
  const [focused, setFocused] = useState(size * (size / 2 - 1) + size / 2 - 1);

  function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = squareAfterKey(event.key, focused, size);
    if (next === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll('button')[next].focus();
  }

  const isStar = (line: number): boolean => line === 2 || line === size - 2;
  return (
    <div class="board" data-turn={turn} style={{ '--size': size }}>
      <div class="board-columns" aria-hidden="true">
        {range.map((x) => (
          <span key={x}>{makeSquare(x, size)[0]}</span>
        ))}
      </div>
      <div class="board-rows" aria-hidden="true">
        {range.map((y) => (
          <span key={y}>{y + 1}</span>
        ))}
      </div>
      <div
        class="board-grid"
        role="grid"
        aria-label={props.words.board}
        onKeyDown={moveFocus}
        onMouseDown={leaveArrowKeysToPage}
      >
        {range.map((y) => (
          <div class="board-row" role="row" key={y}>
            {range.map((x) => (
              <div
                class={isStar(x) && isStar(y) ? 'board-cell star' : 'board-cell'}
                role="gridcell"
                key={x}
              >
                <Square
                  {...props}
                  index={y * size + x}
                  size={size}
                  focused={focused}
                  onFocus={setFocused}
                />
              </div>
            ))}
          </div>
        ))}
      </div>
      {props.banner && (
        <div class="board-banner" aria-hidden="true" key={props.position}>
          {props.banner}
        </div>
      )}
    </div>
  );
}

/** A click must not put the focus on the board, where the arrow keys would stop stepping through moves. */
function leaveArrowKeysToPage(event: TargetedMouseEvent<HTMLElement>): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

interface SquareProps extends BoardProps {
  index: number;
  size: number;
  focused: number;
  onFocus: (index: number) => void;
}

function Square(props: SquareProps): VNode {
  const { index, size, words, legal, last } = props;
  const square = makeSquare(index, size);
  const disc = props.position[index] as 'X' | 'O' | '-';
  const mark = props.marks?.[square];
  const isLegal = legal?.includes(square);
  const isLast = square === last;
  const enabled = isLegal ?? true;
  const name = [square, words[disc], isLegal && words.legal, isLast && words.last, mark?.spoken];
  const delay =
    distance(index, parseSquare(last ?? square, size) ?? index, size) * FLIP_DELAY_PER_SQUARE_MS;

  return (
    <button
      type="button"
      class={`square${isLegal ? ' legal' : ''}${isLast ? ' last' : ''}`}
      aria-label={name.filter(Boolean).join(', ')}
      aria-disabled={!enabled}
      tabIndex={index === props.focused ? 0 : -1}
      onFocus={() => props.onFocus(index)}
      onClick={() => enabled && props.onSelect?.(square)}
    >
      {disc !== '-' && (
        <span class={disc === 'O' ? 'disc white' : 'disc'} style={{ '--delay': `${delay}ms` }} />
      )}
      {mark?.ring && <span class={`square-ring ${mark.ring}`} />}
      {mark?.label && (
        <span class={mark.best ? 'square-label best' : 'square-label'} aria-hidden="true">
          {mark.label}
          {mark.note && <small> {mark.note}</small>}
        </span>
      )}
    </button>
  );
}

function distance(from: number, to: number, size: number): number {
  const across = (from % size) - (to % size);
  const down = Math.floor(from / size) - Math.floor(to / size);
  return Math.max(Math.abs(across), Math.abs(down));
}
