import type { Game } from 'flipline';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { Stone } from '../ui/Stone.tsx';
import { playedMoves } from './line.ts';

/** The moves so far, to read and not to step through. The latest stays in view. */
export function ScoreSheet({ game }: { game: Game }): VNode | null {
  const moves = playedMoves(game);
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [moves.length]);

  if (moves.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scroll" ref={list} aria-label={t().game.moves} tabIndex={0}>
      <ol class="moves">
        {moves.map(({ side, move }, index) => (
          <li class="move" key={move}>
            <small>{index + 1}</small>
            <Stone side={side} />
            {move}
          </li>
        ))}
      </ol>
    </section>
  );
}
