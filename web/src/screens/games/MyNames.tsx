import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addMyName, myNames } from '../../game/names.ts';
import { PlayerInput } from '../../game/PlayerInput.tsx';
import { t } from '../../i18n/games.ts';
import { offerUndo } from '../../state/undo.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

function remove(name: string): void {
  myNames.value = myNames.value.filter((other) => other !== name);
  offerUndo(
    () => t().names.removed(name),
    () => addMyName(name),
    { quiet: true },
  );
}

/** Where the user says which players they are. */
export function MyNames({ onClose }: { onClose: () => void }): VNode {
  const [typed, setTyped] = useState('');
  const words = t().names;
  function add(): void {
    addMyName(typed);
    setTyped('');
  }
  function close(): void {
    addMyName(typed);
    onClose();
  }
  return (
    <Dialog title={words.title} onClose={close}>
      <p class="muted">{words.about}</p>
      <ul>
        {myNames.value.map((name) => (
          <li class="row" key={name}>
            <span class="grow clip">{name}</span>
            <Button
              iconOnly
              look="quiet"
              icon={X}
              label={words.remove(name)}
              onClick={() => remove(name)}
            />
          </li>
        ))}
      </ul>
      <div class="row name-entry">
        <PlayerInput label={words.name} value={typed} onInput={setTyped} onEnter={add} />
        <Button label={words.add} disabled={!typed.trim()} onClick={add} />
      </div>
    </Dialog>
  );
}
