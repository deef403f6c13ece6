import { Library } from 'lucide-preact';
import type { ScreenParts } from '../../state/route.ts';
import { GamesScreen } from './GamesScreen.tsx';

export const games: ScreenParts = { Icon: Library, View: GamesScreen };
