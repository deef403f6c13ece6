import { Download, MonitorDown, Share2, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LARGEST_USUAL_FILE } from '../game-store/model/backup-format.ts';
import { lastBackup, saveBackup } from '../game-store/page/backup.ts';
import { revision, watch } from '../game-store/page/client.ts';
import { canSendFiles, sendBackup } from '../game-store/page/send-backup.ts';
import { damagedItems, deleteDamaged, describeItem } from '../game-store/page/unreadable.ts';
import { t } from '../i18n/backup.ts';
import { language } from '../i18n/language.ts';
import { ownBook } from '../state/book.ts';
import { install, isInstalled } from '../state/install.ts';
import { isPersistent } from '../storage/stored.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { FilePicker } from '../ui/FilePicker.tsx';
import { openGames } from './importing.ts';
import { myNames } from './names.ts';

/** Backups, and what threatens the data. It stands in a dialog, which would hide the progress. */
export function YourData({ onDone }: { onDone: () => void }): VNode {
  const words = t().data;
  const [archived, setArchived] = useState(0);
  const [withArchives, setWithArchives] = useState(false);
  useEffect(
    () => watch((store) => store.countArchived(myNames.peek()), setArchived),
    [revision.value],
  );
  const hasLargeBook = (ownBook.value?.bytes.length ?? 0) > LARGEST_USUAL_FILE;
  const backUp = (make: (archives: boolean) => Promise<void>) => (): void => {
    onDone();
    void make(withArchives);
  };
  return (
    <div class="stack">
      <p class="muted">
        {words.about}{' '}
        {lastBackup.value > 0 &&
          t().eviction.lastBackup(new Date(lastBackup.value).toLocaleDateString(language.value))}
      </p>
      {isPersistent.value === false && <EvictionRisk />}
      {(archived > 0 || hasLargeBook) && (
        <label class="row">
          <input
            type="checkbox"
            checked={withArchives}
            onChange={(event) => setWithArchives(event.currentTarget.checked)}
          />
          {hasLargeBook ? words.largeBook : words.archives(archived)}
        </label>
      )}
      <div class="buttons">
        <Button icon={Download} label={t().backup.save} onClick={backUp(saveBackup)} />
        {canSendFiles() && <Button icon={Share2} label={words.send} onClick={backUp(sendBackup)} />}
        <FilePicker
          label={words.open}
          onPick={(files) => {
            onDone();
            void openGames(files);
          }}
        />
      </div>
      {damagedItems.value.map((item) => (
        <div class="row" key={item}>
          <p class="grow">{t().damaged.unreadable(describeItem(item))}</p>
          <Button icon={Trash2} label={t().damaged.delete} onClick={() => deleteDamaged(item)} />
        </div>
      ))}
    </div>
  );
}

function EvictionRisk(): VNode {
  const words = t().eviction;
  const offer = install.value;
  return (
    <Callout tone="warn" title={words.brief}>
      <p>{words.why}</p>
      {!isInstalled() && <p>{offer ? words.installing : words.installByHand}</p>}
      {offer && <Button icon={MonitorDown} label={words.install} onClick={offer} />}
    </Callout>
  );
}
