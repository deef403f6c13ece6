import { t } from '../i18n/index.ts';
import { notify } from './notices.ts';

/** Copies text or, where the browser refuses, shows it to be copied by hand. */
export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ text: t().common.copied });
  } catch {
    notify({ text: t().common.copyByHand, detail: text, lasting: true });
  }
}
