import { type BoardView, BoardWidget, type Mark } from 'flipline/widget';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { orientation } from './orientation.ts';
import './board.css';

export type { Mark };
export type Marks = Record<string, Mark>;

/** The library's board widget, as a component. It lies as the user has turned it, unless told otherwise. */
export function Board(view: BoardView): VNode {
  const element = useRef<HTMLDivElement>(null);
  const widget = useRef<BoardWidget>(null);
  const symmetry = orientation.value;
  useLayoutEffect(() => {
    widget.current ??= new BoardWidget(element.current as HTMLElement);
    widget.current.show({ symmetry, ...view });
  });
  return <div class="board" ref={element} />;
}
