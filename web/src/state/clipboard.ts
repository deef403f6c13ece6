import { t } from '../i18n/index.ts';
import { notify, warn, withdraw } from './notices.ts';

/** Copies text or, where the browser refuses, shows it to be copied by hand. */
export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    withdraw('copy');
    notify({ text: t().common.copied });
  } catch {
    warn('copy', () => ({ text: t().common.copyByHand, detail: text }));
  }
}
