import { signal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { PlayScreen } from '../screens/play/PlayScreen.tsx';
import { orOfferReload } from '../state/offline.ts';
import { route } from '../state/route.ts';

const lessons = signal<FunctionComponent | undefined>(undefined);

async function loadLessons(): Promise<void> {
  lessons.value = (await orOfferReload(import('../screens/lessons/Lessons.tsx')))?.Lessons;
}

/** The lessons share a tab with the game, and load when they are first opened. */
export function PlayTab(): VNode | null {
  if (route.value.section !== 'lessons') return <PlayScreen />;
  const Lessons = lessons.value;
  if (!Lessons) void loadLessons();
  return Lessons ? <Lessons /> : null;
}
