import type { Side } from 'flipline';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { Stone } from '../ui/Stone.tsx';

interface MoveProps {
  number: number;
  side: Side;
  move: string;
  current: boolean;
  flaw?: { tone?: 'warn' | 'bad'; sign: string; spoken: string };
  onClick: () => void;
}

/** One entry of a move list. The current one keeps itself in view. */
export function Move({ number, side, move, current, flaw, onClick }: MoveProps): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (current && button.current) reveal(button.current);
  }, [current]);

  const name = [`${number}. ${move}`, t().side[side], flaw?.spoken];
  return (
    <button
      type="button"
      ref={button}
      class={`move ${flaw?.tone ?? ''}`}
      aria-label={name.filter(Boolean).join(', ')}
      aria-current={current}
      // One tab stop serves the list, since the arrow keys step through it.
      tabIndex={current || number === 1 ? 0 : -1}
      onClick={onClick}
    >
      <small>{number}</small>
      <Stone side={side} /> {move}
      {flaw?.sign}
    </button>
  );
}

/** Scrolls the list alone: `scrollIntoView` would also move a phone's page away from the board. */
function reveal(entry: HTMLElement): void {
  const list = entry.closest('.scroll');
  if (!list) return;
  const top = entry.offsetTop - list.scrollTop;
  if (top < 0 || top + entry.offsetHeight > list.clientHeight) {
    list.scrollTop = entry.offsetTop - list.clientHeight / 2;
  }
}
