import type { VNode } from 'preact';
import { YourData } from '../../game/YourData.tsx';
import { t } from '../../i18n/backup.ts';

export function Settings({ onDone }: { onDone: () => void }): VNode {
  return (
    <div>
      <h3 class="field-label">{t().data.title}</h3>
      <YourData onDone={onDone} />
    </div>
  );
}
