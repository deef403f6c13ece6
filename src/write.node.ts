import { randomInt } from 'node:crypto';
import { rmSync } from 'node:fs';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

/** What Windows answers to a rename while another process, such as a virus scanner, has the file open. */
const BUSY_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const BUSY_PATIENCE_MS = 60_000;
const BUSY_RETRY_MS = 100;

/** The unfinished files that must not outlast the process. */
const drafts = new Set<string>();
process.on('exit', () => {
  for (const draft of drafts) rmSync(draft, { force: true });
});

/** Replaces a file in one step: a reader, a kill or a full disk finds the old content or the new. */
export async function replaceFile(path: string, contents: string | Uint8Array): Promise<void> {
  // A link stays a link, and the file keeps its permissions and owner.
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  const draft = `${target}.${randomInt(2 ** 32)}`;
  drafts.add(draft);
  try {
    const file = await open(draft, 'wx', old?.mode);
    try {
      await file.writeFile(contents);
      // Only root may give a file away, and some file systems have neither owners nor modes.
      if (old) await Promise.allSettled([file.chown(old.uid, old.gid), file.chmod(old.mode)]);
      await file.sync();
    } finally {
      await file.close();
    }
    await renameWhenFree(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw Object.assign(error as Error, { path });
  } finally {
    drafts.delete(draft);
  }
}

/** Renames a file. On Windows, it waits for up to a minute while another process has it open. */
export async function renameWhenFree(from: string, to: string): Promise<void> {
  for (let waited = 0; ; waited += BUSY_RETRY_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      const isBusy = BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? '');
      if (process.platform !== 'win32' || !isBusy || waited >= BUSY_PATIENCE_MS) throw error;
      await sleep(BUSY_RETRY_MS);
    }
  }
}

/** Adds to a file, which is created if missing. What a full disk cuts short is taken off again. */
export async function extendFile(path: string, text: string): Promise<void> {
  const file = await open(path, 'a');
  const before = await file.stat();
  try {
    await file.appendFile(text);
  } catch (error) {
    if (before.isFile()) await file.truncate(before.size);
    throw Object.assign(error as Error, { path });
  } finally {
    await file.close();
  }
}
