import { computed, signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { engineState, retryEngine } from '../state/engine.ts';
import { messageOf } from '../state/notices.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { useArrival } from '../ui/hooks.ts';
import { Warnings } from './Warnings.tsx';
import './board-layout.css';

interface BoardLayoutProps {
  top: ComponentChildren;
  board: ComponentChildren;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

const layouts = signal(0);
export const isBoardShown = computed(() => layouts.value > 0);

/** The layout of every screen with a board: one column on a phone, a side panel when wider. */
export function BoardLayout({ top, board, controls, children }: BoardLayoutProps): VNode {
  useLayoutEffect(() => {
    layouts.value++;
    return () => layouts.value--;
  }, []);
  return (
    <div class="board-layout" ref={useArrival()} tabIndex={-1}>
      <div class="layout-top">{top}</div>
      <div class="layout-board">{board}</div>
      {controls && <div class="layout-controls">{controls}</div>}
      <div class="layout-panel card">
        <Warnings />
        <EngineFailure />
        {children}
      </div>
    </div>
  );
}

function EngineFailure(): VNode | null {
  const state = engineState.value;
  if (state.status !== 'failed') return null;
  return (
    <section>
      <Callout tone="bad" title={t().engine.failed} alert>
        <p>{messageOf(state.error)}</p>
        <p>{t().engine.wayOn}</p>
        <Button label={t().game.retry} onClick={retryEngine} />
      </Callout>
    </section>
  );
}
