import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';

interface EmptyProps {
  icon: LucideIcon;
  text: string;
  children?: ComponentChildren;
}

/** Stands where there is nothing to show yet, and says how to get something. */
export function Empty({ icon: Icon, text, children }: EmptyProps): VNode {
  return (
    <div class="empty">
      <Icon size={28} strokeWidth={1.5} aria-hidden />
      <p>{text}</p>
      {children}
    </div>
  );
}

/** Stands where something is on its way. */
export function Loading(): VNode {
  return (
    <div class="empty">
      <span class="spinner" />
    </div>
  );
}
