// The way in to reading a picture. All the rest is fetched when a picture arrives.
import { t } from '../../i18n/index.ts';
import { warn } from '../../state/notices.ts';

export const isPicture = (file: File): boolean => file.type.startsWith('image/');

/** Shows a picture beside its reading, from which the position goes to the analysis board. */
export async function openPicture(file: File): Promise<void> {
  const dialog = await import('./PictureDialog.tsx').catch(() => undefined);
  if (dialog) dialog.showPicture(file);
  else warn('picture', () => ({ text: t().app.partMissing }));
}
