import { availableParallelism, totalmem } from 'node:os';
import { readAsset } from '../../assets/read.node.ts';
import { MEGABYTE } from '../kernel/memory.ts';
import { ENGINE_SCRIPT, spawnFrom } from '../threads/spawn.node.ts';
import type { Platform } from './platform.ts';

export const nodePlatform: Platform = {
  cores: availableParallelism(),
  megabytes: Math.min(totalmem(), process.constrainedMemory() || Infinity) / MEGABYTE,
  canShare: true,
  spawn: spawnFrom(ENGINE_SCRIPT),
  read: readAsset,
};
