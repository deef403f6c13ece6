import type { VNode } from 'preact';
import { route } from '../../state/route.ts';
import { Mistakes } from './cards/Mistakes.tsx';
import { retry } from './cards/retry.ts';
import { TodaysCards } from './cards/TodaysCards.tsx';
import { Counting } from './counting/Counting.tsx';
import { DrillList } from './drills/DrillList.tsx';
import { Drills } from './drills/Drills.tsx';
import { drill } from './drills/drill.ts';
import { Puzzles } from './puzzles/Puzzles.tsx';
import { RepertoireView } from './repertoires/RepertoireView.tsx';
import './practise.css';

export function PractiseScreen(): VNode {
  const { section } = route.value;
  if (section === 'puzzles' || section === 'daily') return <Puzzles />;
  if (section === 'counting') return <Counting />;
  if (section === 'repertoire') return <RepertoireView />;
  if (section === 'mistakes' && retry.state.value) return <Mistakes />;
  if (section === 'drill' && drill.state.value) return <Drills />;
  return section === 'openings' || section === 'drill' ? <DrillList /> : <TodaysCards />;
}
