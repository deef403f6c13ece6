import type { VNode } from 'preact';
import { route } from '../../state/route.ts';
import { Drills } from './Drills.tsx';
import { Mistakes } from './Mistakes.tsx';
import { Puzzles } from './Puzzles.tsx';
import './practise.css';

export function PractiseScreen(): VNode {
  const { section } = route.value;
  if (section === 'mistakes') return <Mistakes />;
  return section === 'openings' ? <Drills /> : <Puzzles />;
}
