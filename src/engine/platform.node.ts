import { readFile } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import { MEGABYTE } from './memory.ts';
import { PACKAGE_ROOT } from './package-root.node.ts';
import type { Platform } from './platform.ts';
import { ENGINE_SCRIPT, spawnFrom } from './spawn.node.ts';

export const nodePlatform: Platform = {
  cores: availableParallelism(),
  megabytes: Math.min(totalmem(), process.constrainedMemory() || Infinity) / MEGABYTE,
  canShare: true,
  spawn: spawnFrom(ENGINE_SCRIPT),
  read: (asset) => readFile(new URL(asset, PACKAGE_ROOT)),
};
