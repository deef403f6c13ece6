import { Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GameDetailsDialog } from '../../game/GameDetailsDialog.tsx';
import { type LoadedGame, loadGame } from '../../game-store/page/games.ts';
import { t } from '../../i18n/game-details.ts';
import { Button } from '../../ui/Button.tsx';
import { subjectOf } from './place.ts';
import { subject } from './state.ts';

/** Edits a stored game's names, result and the user's colour, and stays where the review is. */
export function EditDetails({ id }: { id: string }): VNode {
  const [game, setGame] = useState<LoadedGame>();
  function follow(saved: LoadedGame): void {
    subject.value = subjectOf(saved);
  }
  return (
    <>
      <Button
        iconOnly
        look="quiet"
        icon={Pencil}
        label={t().details.title}
        onClick={async () => setGame(await loadGame(id))}
      />
      {game && <GameDetailsDialog {...game} onSaved={follow} onClose={() => setGame(undefined)} />}
    </>
  );
}
