#!/usr/bin/env node
// Starting a search thread takes as long as loading the program, so both begin at once.
import { startThreadEarly } from '../engine/threads/spawn.node.ts';

const SEARCHING_COMMANDS = ['analyze', 'generate', 'gtp', 'nboard', 'play', 'review', 'solve'];

if (SEARCHING_COMMANDS.includes(process.argv[2])) startThreadEarly();
await import('./program.ts');
