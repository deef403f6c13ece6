import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addToRepertoire } from '../../../game/entrances/practise.ts';
import { SIDES, START } from '../../../game/line.ts';
import { studyName } from '../../../game/studies.ts';
import { t } from '../../../i18n/analyse.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { notebook, recordOf } from '../notebook.ts';
import { saveLine, saveStudy } from '../saving.ts';
import { dialog, wholeLine } from '../state.ts';

const LONGEST_NAME = 200;

export function SaveDialog({ onClose }: { onClose: () => void }): VNode {
  const words = t().studies;
  const { isStudy, name: given } = notebook.value;
  const line = wholeLine.value;
  const [name, setName] = useState(given);
  function save(asCopy = false): void {
    void saveStudy(name.trim(), asCopy);
    onClose();
  }
  return (
    <Dialog title={t().analyse.save} onClose={onClose}>
      <Button
        look="primary"
        label={t().analyse.saveGame}
        disabled={line.moves.length === 0}
        onClick={() => {
          dialog.value = 'game';
        }}
      />
      <p class="muted">{t().analyse.aboutGame}</p>
      <label class="field">
        <span class="field-label">{words.name}</span>
        <input
          class="input"
          maxLength={LONGEST_NAME}
          placeholder={studyName({ name: '', record: recordOf(notebook.value) }, notebook.value.id)}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.isComposing) return;
            // Otherwise the same key would press the button that gets the focus back.
            event.preventDefault();
            save();
          }}
        />
      </label>
      <div class="buttons">
        <Button label={isStudy ? words.rename : words.save} onClick={save} />
        {isStudy && <Button label={words.copy} onClick={() => save(true)} />}
      </div>
      <p class="muted">{words.savesItself}</p>
      {line.moves.length > 0 && (
        <div>
          <h3 class="field-label">{words.practiseIt}</h3>
          <div class="buttons">
            <Button
              label={t().analyse.saveLine}
              onClick={() => {
                onClose();
                void saveLine(line);
              }}
            />
            {line.start === START &&
              SIDES.map((side) => (
                <Button
                  key={side}
                  label={t().game.addToRepertoire[side]}
                  onClick={() => {
                    onClose();
                    addToRepertoire(recordOf(notebook.value), side);
                  }}
                />
              ))}
          </div>
        </div>
      )}
    </Dialog>
  );
}
