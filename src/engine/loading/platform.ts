import type { Asset } from '../../assets/manifest.ts';
import type { Spawn } from '../threads/thread.ts';

/** All that differs between Node and the browser. */
export interface Platform {
  readonly cores: number;
  /** All the memory that the machine would give, in MB, where that is known. */
  readonly megabytes?: number;
  /** Whether threads can share memory. */
  readonly canShare: boolean;
  readonly spawn: Spawn;
  /** Calls back when the page goes for good. Returns the function that stops listening. */
  onUnload?(listener: () => void): () => void;
  read(asset: Asset): Promise<Uint8Array<ArrayBuffer>>;
}
