import { Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GameDetailsDialog } from '../../game/GameDetailsDialog.tsx';
import { type LoadedGame, loadGame } from '../../game-store/page/games.ts';
import { t } from '../../i18n/game-details.ts';
import { Button } from '../../ui/Button.tsx';

/** Edits a stored game's names, result and the user's colour. The review follows the store. */
export function EditDetails({ id }: { id: string }): VNode {
  const [game, setGame] = useState<LoadedGame>();

  return (
    <>
      <Button
        iconOnly
        look="quiet"
        icon={Pencil}
        label={t().details.title}
        onClick={async () => setGame(await loadGame(id))}
      />
      {game && <GameDetailsDialog {...game} onClose={() => setGame(undefined)} />}
    </>
  );
}
