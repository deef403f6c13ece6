import { signal } from '@preact/signals';

export interface Progress {
  /** Called each time it is drawn, so that it follows the language. */
  label: () => string;
  /** The games read so far, where their total is not known. */
  games?: number;
  /** From 0 to 1. */
  share?: number;
}

/** The long task that the header shows: an import, a backup or a restore. */
export const progress = signal<Progress | undefined>(undefined);

export async function withProgress<T>(
  label: Progress['label'],
  work: (show: (done: Omit<Progress, 'label'>) => void) => Promise<T>,
): Promise<T> {
  let isRunning = true;
  progress.value = { label };
  try {
    // The worker's reports come by a port of their own, so one may follow its answer.
    return await work((done) => {
      if (isRunning) progress.value = { label, ...done };
    });
  } finally {
    isRunning = false;
    progress.value = undefined;
  }
}
