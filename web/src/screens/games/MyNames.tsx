import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { addMyName, myNames } from '../../game/names.ts';
import { PlayerInput } from '../../game/PlayerInput.tsx';
import { watch } from '../../game-store/page/client.ts';
import type { NameUse } from '../../game-store/worker/players.ts';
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
  const [uses, setUses] = useState<NameUse[]>([]);
  const names = myNames.value;
  useEffect(() => watch((store) => store.usesOfNames(names), setUses), [names]);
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
        {names.map((name) => (
          <Name key={name} name={name} use={uses.find((use) => use.name === name)} />
        ))}
      </ul>
      <div class="row name-entry">
        <PlayerInput label={words.name} value={typed} onInput={setTyped} onEnter={add} />
        <Button label={words.add} disabled={!typed.trim()} onClick={add} />
      </div>
    </Dialog>
  );
}

/** A name says how many games it finds, so that one that is misspelled cannot go unnoticed. */
function Name({ name, use }: { name: string; use?: NameUse }): VNode {
  const words = t().names;
  function replaceWith(other: string): void {
    myNames.value = myNames.value.filter((one) => one !== name);
    addMyName(other);
  }
  return (
    <li>
      <div class="row">
        <span class="grow clip">{name}</span>
        {use && <span class="muted">{t().store.count(use.games)}</span>}
        <Button
          iconOnly
          look="quiet"
          icon={X}
          label={words.remove(name)}
          onClick={() => remove(name)}
        />
      </div>
      {use && use.meant.length > 0 && (
        <div class="row name-meant">
          <span class="muted">{words.didYouMean}</span>
          {use.meant.map((other) => (
            <Button key={other} label={other} onClick={() => replaceWith(other)} />
          ))}
        </div>
      )}
    </li>
  );
}
