import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<T extends string> {
  label: string;
  hideLabel?: boolean;
  /** Each value with its name. */
  options: Record<T, string>;
  value: NoInfer<T>;
  onChange: (value: T) => void;
}

/** A few radio buttons, drawn as one segmented control. */
export function Choice<T extends string>(props: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={props.hideLabel ? 'unseen' : 'field-label'}>{props.label}</legend>
      <div class="segments">
        {(Object.keys(props.options) as T[]).map((value) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {props.options[value]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The props of a `Choice` that shows and sets a signal. */
export function boundTo<T>(state: Signal<T>): { value: T; onChange: (value: T) => void } {
  return {
    value: state.value,
    onChange(value): void {
      state.value = value;
    },
  };
}
