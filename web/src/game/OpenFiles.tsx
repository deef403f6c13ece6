import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/Button.tsx';
import { openGames } from './importing.ts';

/** A button that picks files of games, or backups. */
export function OpenFiles({ label, onPicked }: { label: string; onPicked?: () => void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  function open(input: HTMLInputElement): void {
    void openGames([...(input.files ?? [])]);
    // Without this, picking the same file again would go unnoticed.
    input.value = '';
    onPicked?.();
  }
  return (
    <>
      <Button icon={FolderOpen} label={label} onClick={() => picker.current?.click()} />
      <input
        type="file"
        multiple
        hidden
        ref={picker}
        onChange={(event) => open(event.currentTarget)}
      />
    </>
  );
}
