import { entrance } from '../../state/entrance.ts';

/** Lists the games of one source, or of all. */
export const showSource = entrance<[source?: string]>();
