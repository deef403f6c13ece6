import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button.tsx';

interface FilePickerProps {
  label: string;
  multiple?: boolean;
  /** Hears of one file or more. */
  onPick: (files: File[]) => void;
}

export function FilePicker({ label, multiple, onPick }: FilePickerProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  function pick(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    // Without this, picking the same file again would go unnoticed.
    input.value = '';
    if (files.length > 0) onPick(files);
  }
  return (
    <>
      <Button icon={FolderOpen} label={label} onClick={() => picker.current?.click()} />
      <input
        type="file"
        multiple={multiple}
        hidden
        ref={picker}
        onChange={(event) => pick(event.currentTarget)}
      />
    </>
  );
}
