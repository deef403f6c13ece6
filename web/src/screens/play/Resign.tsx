import { Flag } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { showBoard } from '../../game/show-board.ts';
import { t } from '../../i18n/play.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { act, controller, counts, savedGame } from './state.ts';

/** It asks first, since a rated game or one against a friend cannot be taken up again. */
export function Resign(): VNode {
  const [asking, setAsking] = useState(false);
  const { resign, side } = t();
  const close = (): void => setAsking(false);
  function giveUp(): void {
    act((game, now) => game.resign(now));
    showBoard();
  }
  const isShared = savedGame.value.opponent === 'person';
  return (
    <>
      <Button look="quiet" icon={Flag} label={resign.button} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog
          title={isShared ? resign.askSide(side[controller.value.turn]) : resign.ask}
          onClose={close}
        >
          {counts.value && <p>{resign.counts}</p>}
          <div class="buttons">
            <Button label={resign.playOn} onClick={close} />
            <Button look="primary" icon={Flag} label={resign.button} onClick={giveUp} />
          </div>
        </Dialog>
      )}
    </>
  );
}
