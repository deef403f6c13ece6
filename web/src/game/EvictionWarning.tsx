import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { lastBackup } from '../game-store/page/backup.ts';
import { revision, watch } from '../game-store/page/client.ts';
import { t } from '../i18n/backup.ts';
import { isPersistent, stored } from '../storage/stored.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { myNames } from './names.ts';
import { YourData } from './YourData.tsx';
import './eviction-warning.css';

/** After a backup or a dismissal. It is well within Safari's seven days. */
const QUIET_MS = 2 * 86_400_000;

const dismissed = stored('localStorage', 'storage-warning', v.number(), 0);

/** One line, shown where the user's work is listed, while the browser may evict work that no backup has. */
export function EvictionWarning(): VNode {
  const [latestWork, setLatestWork] = useState(0);
  const [open, setOpen] = useState(false);
  const isQuiet = Date.now() < Math.max(lastBackup.value, dismissed.value) + QUIET_MS;
  const isDue = isPersistent.value === false && !isQuiet;
  useEffect(
    () => (isDue ? watch((store) => store.latestWork(myNames.peek()), setLatestWork) : undefined),
    [isDue, revision.value, myNames.value],
  );
  const words = t().eviction;
  function dismiss(): void {
    dismissed.value = Date.now();
  }
  return (
    <>
      {isDue && latestWork > lastBackup.value && (
        <div class="eviction-warning row" role="status">
          <p class="grow">{words.brief}</p>
          <Button look="quiet" label={words.protect} onClick={() => setOpen(true)} />
          <Button iconOnly look="quiet" icon={X} label={words.later} onClick={dismiss} />
        </div>
      )}
      {open && (
        <Dialog title={t().data.title} onClose={() => setOpen(false)}>
          <YourData onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
