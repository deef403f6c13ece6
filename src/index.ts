export { FliplineError } from './error.ts';
