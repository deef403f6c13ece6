import { CircleDot } from 'lucide-preact';
import type { ScreenParts } from '../../state/route.ts';
import { PlayScreen } from './PlayScreen.tsx';
import { Settings } from './Settings.tsx';

export const play: ScreenParts = { Icon: CircleDot, View: PlayScreen, Settings };
