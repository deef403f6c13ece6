// The way in to reading a picture. All the rest is fetched when a picture arrives.
import { orOfferReload } from '../../state/offline.ts';

export const isPicture = (file: File): boolean => file.type.startsWith('image/');

/** Shows a picture beside its reading, from which the position goes to the analysis board. */
export async function openPicture(file: File): Promise<void> {
  (await orOfferReload(import('./PictureDialog.tsx')))?.showPicture(file);
}
