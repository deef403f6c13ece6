import { readFile } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import { PACKAGE_ROOT } from '../../assets/package-root.node.ts';
import { MEGABYTE } from '../memory.ts';
import { ENGINE_SCRIPT, spawnFrom } from '../threads/spawn.node.ts';
import type { Platform } from './platform.ts';

export const nodePlatform: Platform = {
  cores: availableParallelism(),
  megabytes: Math.min(totalmem(), process.constrainedMemory() || Infinity) / MEGABYTE,
  canShare: true,
  spawn: spawnFrom(ENGINE_SCRIPT),
  read: (asset) => readFile(new URL(asset, PACKAGE_ROOT)),
};
