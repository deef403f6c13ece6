#!/usr/bin/env node
// A thread takes as long to get ready as the program takes to load, so the two go side by side.
import { startThreadEarly } from '../engine/threads/spawn.node.ts';

const SEARCHING_COMMANDS = ['analyze', 'generate', 'gtp', 'nboard', 'play', 'review', 'solve'];

if (SEARCHING_COMMANDS.includes(process.argv[2])) startThreadEarly();
await import('./program.ts');
