import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';

interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  /** The label becomes the tooltip and the accessible name. */
  iconOnly?: boolean;
  /** The part of the label that is shown, where there is no room for all of it. */
  short?: string;
  /** For a button that switches something on and off. */
  pressed?: boolean;
  look?: 'primary' | 'quiet';
  disabled?: boolean;
  onClick: () => void;
}

export function Button({
  label,
  icon: Icon,
  iconOnly,
  short,
  pressed,
  look,
  disabled,
  onClick,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look ?? ''} ${iconOnly ? 'icon-only' : ''}`}
      title={iconOnly || short ? label : undefined}
      aria-label={iconOnly || short ? label : undefined}
      aria-pressed={pressed}
      // A truly disabled button would drop the keyboard's focus.
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {Icon && <Icon size={iconOnly ? 20 : 17} aria-hidden />}
      {!iconOnly && (short ?? label)}
    </button>
  );
}
