import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';

interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  /** The label becomes the tooltip and the accessible name. */
  iconOnly?: boolean;
  look?: 'primary' | 'quiet';
  disabled?: boolean;
  onClick: () => void;
}

export function Button({
  label,
  icon: Icon,
  iconOnly,
  look,
  disabled,
  onClick,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look ?? ''} ${iconOnly ? 'icon-only' : ''}`}
      title={iconOnly ? label : undefined}
      aria-label={iconOnly ? label : undefined}
      // A truly disabled button would drop the keyboard's focus.
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {Icon && <Icon size={iconOnly ? 20 : 17} aria-hidden />}
      {!iconOnly && label}
    </button>
  );
}
