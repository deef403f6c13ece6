import { type BoardView, BoardWidget, type Mark } from 'flipline/widget';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './board.css';

export type { Mark };
export type Marks = Record<string, Mark>;

/** The library's board widget, as a component. */
export function Board(view: BoardView): VNode {
  const element = useRef<HTMLDivElement>(null);
  const widget = useRef<BoardWidget>(null);
  useLayoutEffect(() => {
    widget.current ??= new BoardWidget(element.current as HTMLElement);
    widget.current.show(view);
  });
  return <div class="board" ref={element} />;
}
