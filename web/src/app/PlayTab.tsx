import type { VNode } from 'preact';
import { Lessons } from '../screens/lessons/Lessons.tsx';
import { PlayScreen } from '../screens/play/PlayScreen.tsx';
import { route } from '../state/route.ts';

/** The lessons share a tab with the game. */
export function PlayTab(): VNode {
  return route.value.section === 'lessons' ? <Lessons /> : <PlayScreen />;
}
