import { Microscope } from 'lucide-preact';
import type { ScreenParts } from '../../state/route.ts';
import { AnalyseScreen } from './AnalyseScreen.tsx';

export const analyse: ScreenParts = { Icon: Microscope, View: AnalyseScreen };
