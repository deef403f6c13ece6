import type { ComponentChildren, VNode } from 'preact';

export type Tone = 'plain' | 'good' | 'warn' | 'bad';

interface CalloutProps {
  tone: Tone;
  title: string;
  /** Interrupts a screen reader. Otherwise changes are read when it is idle. */
  alert?: boolean;
  children?: ComponentChildren;
}

export function Callout({ tone, title, alert, children }: CalloutProps): VNode {
  return (
    <div class={`callout ${tone}`} role={alert ? 'alert' : 'status'}>
      <strong>{title}</strong>
      {children}
    </div>
  );
}
