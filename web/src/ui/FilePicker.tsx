import { FolderOpen, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button.tsx';

interface FilePickerProps {
  label: string;
  icon?: LucideIcon;
  multiple?: boolean;
  /** The types of file to offer, such as `image/*`. */
  accept?: string;
  /** Hears of one file or more. */
  onPick: (files: File[]) => void;
}

export function FilePicker(props: FilePickerProps): VNode {
  const { label, icon = FolderOpen, multiple, accept, onPick } = props;
  const picker = useRef<HTMLInputElement>(null);
  function pick(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    // Without this, picking the same file again would go unnoticed.
    input.value = '';
    if (files.length > 0) onPick(files);
  }
  return (
    <>
      <Button icon={icon} label={label} onClick={() => picker.current?.click()} />
      <input
        type="file"
        multiple={multiple}
        accept={accept}
        hidden
        ref={picker}
        onChange={(event) => pick(event.currentTarget)}
      />
    </>
  );
}
