import { ChartSpline } from 'lucide-preact';
import type { ScreenParts } from '../../state/route.ts';
import { ReviewScreen } from './ReviewScreen.tsx';
import { Settings } from './Settings.tsx';

export const review: ScreenParts = { Icon: ChartSpline, View: ReviewScreen, Settings };
