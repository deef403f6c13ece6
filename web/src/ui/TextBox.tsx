import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../i18n/index.ts';
import { Callout } from './Callout.tsx';

interface TextBoxProps {
  label: string;
  rows: number;
  value: string;
  placeholder?: string;
  /** Why the text cannot be read. The text itself stays, to be mended. */
  error?: string;
  onInput: (text: string) => void;
}

/** A box for moves or a position. */
export function TextBox({ label, error, onInput, ...textarea }: TextBoxProps): VNode {
  const id = useId();
  return (
    <div class="stack">
      <div>
        <label class="field-label" for={id}>
          {label}
        </label>
        <textarea
          {...textarea}
          id={id}
          class="input code"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={Boolean(error)}
          aria-describedby={error && `${id}-error`}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </div>
      {error && (
        <Callout tone="bad" title={t().common.unreadable} alert>
          <p id={`${id}-error`}>{error}</p>
        </Callout>
      )}
    </div>
  );
}
