import { Target } from 'lucide-preact';
import type { ScreenParts } from '../../state/route.ts';
import { PractiseScreen } from './PractiseScreen.tsx';

export const practise: ScreenParts = { Icon: Target, View: PractiseScreen };
