import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { watch } from '../game-store/page/client.ts';

interface PlayerInputProps {
  label: string;
  /** Whether to suggest names from the user's own games or the masters'. Left out, from both. */
  own?: boolean;
  value: string;
  placeholder?: string;
  onInput: (name: string) => void;
  onEnter?: () => void;
}

/** A box for a player's name, which suggests those of the stored games. */
export function PlayerInput(props: PlayerInputProps): VNode {
  const { label, own, value, placeholder, onInput, onEnter } = props;
  const list = useId();
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => watch((store) => store.players(value, { own }), setNames), [value, own]);
  return (
    <label class="field grow">
      <span class="field-label">{label}</span>
      <input
        class="input"
        list={list}
        autocomplete="off"
        spellcheck={false}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && onEnter?.()}
      />
      <datalist id={list}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </label>
  );
}
