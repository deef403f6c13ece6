import { useSignal } from '@preact/signals';
import { PUZZLE_WORDS } from 'flipline/words';
import { Link, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { CopyHtml } from '../../../game/CopyHtml.tsx';
import { t } from '../../../i18n/analyse.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { copy } from '../../../state/clipboard.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';

const words = inLanguage(PUZZLE_WORDS);

/** The link and the HTML hold the position alone, so neither gives the answer away. */
export function SharePuzzle({ position }: { position: string }): VNode {
  const isOpen = useSignal(false);
  const show = (open: boolean) => (): void => {
    isOpen.value = open;
  };
  // The dialog closes first, as it would hide what is told.
  const share = (text: string): void => {
    isOpen.value = false;
    void copy(text);
  };
  // Ending in a letter, the link is not cut short by a messenger.
  const hash = `#/practise/puzzles?position=${position.replace(' ', '')}`;
  return (
    <>
      <Button look="quiet" icon={Share2} label={words().share} onClick={show(true)} />
      {isOpen.value && (
        <Dialog title={words().share} onClose={show(false)}>
          <Button
            look="primary"
            icon={Link}
            label={t().analyse.copyLink}
            onClick={() => share(new URL(hash, location.href).href)}
          />
          <CopyHtml element="flipline-puzzle" attributes={() => ({ position })} onCopy={share} />
        </Dialog>
      )}
    </>
  );
}
