import { entrance } from '../../state/entrance.ts';

/** Lists the games of one source, or of all. */
export const showSource = entrance<[source?: string]>();

/** Restores a backup. Calling it loads every screen, whose collections check the items. */
export const openBackup = entrance<[file: File]>();
