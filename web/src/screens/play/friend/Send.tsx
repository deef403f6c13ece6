import { computed } from '@preact/signals';
import { otherSide } from 'flipline';
import { Copy, Send, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { myNames } from '../../../game/names.ts';
import { t } from '../../../i18n/friend.ts';
import { copy } from '../../../state/clipboard.ts';
import { stored } from '../../../storage/stored.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { change, controller, savedGame } from '../state.ts';
import { LONGEST_NAME, makeLink } from './link.ts';

const lastName = stored('localStorage', 'name-for-friends', v.string(), '');

/** What the next link tells the friend. There is nothing to send while it is the user's turn. */
export const news = computed((): 'invitation' | 'move' | 'result' | undefined => {
  const { opponent, moves } = savedGame.value;
  const { waitingFor } = controller.value;
  if (opponent !== 'remote' || waitingFor === 'person') return undefined;
  if (!waitingFor) return 'result';
  return moves.length === 0 ? 'invitation' : 'move';
});

export function SendButton(): VNode {
  const [isOpen, setOpen] = useState(false);
  const { sent } = savedGame.value;
  if (!news.value) return <Button icon={Send} label={t().send.move} disabled onClick={() => {}} />;
  return (
    <>
      <Button
        look={sent ? undefined : 'primary'}
        icon={Send}
        label={sent ? t().sendAgain : t().send[news.value]}
        onClick={() => setOpen(true)}
      />
      {isOpen && <SendDialog title={t().send[news.value]} onClose={() => setOpen(false)} />}
    </>
  );
}

function SendDialog({ title, onClose }: { title: string; onClose: () => void }): VNode {
  const { id, size, moves, resigned, side, names } = savedGame.value;
  const [typed, setTyped] = useState(lastName.value || (myNames.value[0] ?? ''));
  const name = names[side] ?? typed.trim().slice(0, LONGEST_NAME);
  const named = { ...names, [side]: name || undefined };
  const link = makeLink({ game: id, size, moves, resigned, ...named, to: otherSide(side) });
  const url = new URL(link, location.href).href;

  function noteSent(): void {
    if (name) lastName.value = name;
    // The friend's answer may have come, in another tab, while the share sheet was open.
    if (savedGame.value.id === id && news.value)
      change({ sent: true, names: { ...savedGame.value.names, [side]: named[side] } });
  }
  function finish(): void {
    noteSent();
    onClose();
  }
  // Sharing rejects when the user backs out of the sheet.
  const share = (): unknown => navigator.share({ url }).then(finish, () => undefined);
  const canShare = 'share' in navigator;

  return (
    <Dialog title={title} onClose={onClose}>
      {!names[side] && (
        <label class="field">
          <span class="field-label">{t().yourName}</span>
          <input
            class="input"
            autofocus
            autocomplete="nickname"
            maxLength={LONGEST_NAME}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      )}
      <label class="field">
        <span class="field-label">{t().link}</span>
        <input
          class="input"
          readOnly
          value={url}
          onFocus={(event) => event.currentTarget.select()}
          onCopy={noteSent}
        />
      </label>
      <p class="muted">{t().howToSend}</p>
      <div class="buttons">
        <Button
          look={canShare ? undefined : 'primary'}
          icon={Copy}
          label={t().copy}
          onClick={() => copy(url).then(finish)}
        />
        {canShare && <Button look="primary" icon={Share2} label={t().share} onClick={share} />}
      </div>
    </Dialog>
  );
}
