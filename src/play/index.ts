export type { Ending } from '../rules/ending.ts';
export { type Comparison, GameController } from './controller.ts';
export { unhurried } from './pace.ts';
export { PLAY_STATE, type PlaySetup, type PlayState, type Seat } from './state.ts';
