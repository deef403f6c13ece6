import { orOfferReload } from '../state/offline.ts';

/** Opens what was dropped, pasted or shared. The code for that loads when it is first needed. */
export async function openGames(given: string | File[]): Promise<void> {
  await (await orOfferReload(import('../game/importing.ts')))?.openGames(given);
}
