import type { GameRecord } from 'flipline/formats';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GameDetailsDialog } from '../../../game/GameDetailsDialog.tsx';
import { gameOnBoard, noteSaved, savedGame } from '../as-game.ts';

/** Saving the same moves again edits the game that they were saved as. */
export function SaveGameDialog({ onClose }: { onClose: () => void }): VNode | null {
  const [game, setGame] = useState<{ record: GameRecord; id?: string }>();
  useEffect(() => {
    void savedGame().then((saved) => setGame(saved ?? { record: gameOnBoard() }));
  }, []);
  return game ? <GameDetailsDialog {...game} onSaved={noteSaved} onClose={onClose} /> : null;
}
