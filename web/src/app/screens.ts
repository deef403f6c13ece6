import { analyse } from '../screens/analyse/index.ts';
import { games } from '../screens/games/index.ts';
import { play } from '../screens/play/index.ts';
import { practise } from '../screens/practise/index.ts';
import { review } from '../screens/review/index.ts';
import type { Screen, ScreenParts } from '../state/route.ts';

export const PARTS: Record<Screen, ScreenParts> = { play, analyse, review, practise, games };
