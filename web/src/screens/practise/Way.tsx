import { ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';

/** A row that leads to another kind of practice. */
export function Way({ href, name, about }: { href: string; name: string; about: string }): VNode {
  return (
    <a class="way" href={href}>
      <span class="grow">
        <strong>{name}</strong>
        <span class="muted">{about}</span>
      </span>
      <ChevronRight size={18} aria-hidden />
    </a>
  );
}
