import type { VNode } from 'preact';
import { FilePicker } from '../ui/FilePicker.tsx';
import { openGames } from './importing.ts';

/** A button that picks files of games, or backups. */
export function OpenFiles({ label }: { label: string }): VNode {
  return <FilePicker multiple label={label} onPick={openGames} />;
}
