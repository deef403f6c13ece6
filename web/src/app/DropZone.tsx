import { FileUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPicture, openPicture } from '../game/picture/open.ts';
import { t } from '../i18n/index.ts';
import { takesText } from '../ui/fields.ts';
import { openGames } from './open-games.ts';

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  const text = clipboardData?.getData('text').trim() ?? '';
  const picture = [...(clipboardData?.files ?? [])].find(isPicture);
  // A spreadsheet copies its cells as a picture too, while a copied file has only its name as text.
  if (picture && (!text || text.endsWith(picture.name) || /^https?:\S+$/.test(text)))
    void openPicture(picture);
  else if (!takesText(target)) void openGames(text);
}

/** Takes files that are dropped, and games and pictures that are pasted, anywhere on the page. */
export function DropZone(): VNode | null {
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const leftWindow = event.type === 'dragleave' && !event.relatedTarget;
      setDragging(event.type !== 'drop' && !leftWindow);
      if (event.type === 'drop') void openGames([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    addEventListener('paste', onPaste, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  if (!dragging) return null;
  return (
    <div class="drop-zone">
      <FileUp size={40} strokeWidth={1.5} aria-hidden />
      {t().app.drop}
    </div>
  );
}
