import type { VNode } from 'preact';
import { route } from '../../state/route.ts';
import { DrillList } from './DrillList.tsx';
import { Drills } from './Drills.tsx';
import { drill } from './drill.ts';
import { Mistakes } from './Mistakes.tsx';
import { Puzzles } from './Puzzles.tsx';
import { RepertoireView } from './RepertoireView.tsx';
import { retry } from './retry.ts';
import { TodaysCards } from './TodaysCards.tsx';
import './practise.css';

export function PractiseScreen(): VNode {
  const { section } = route.value;
  if (section === 'puzzles') return <Puzzles />;
  if (section === 'repertoire') return <RepertoireView />;
  if (section === 'mistakes' && retry.state.value) return <Mistakes />;
  if (section === 'drill' && drill.state.value) return <Drills />;
  return section === 'openings' || section === 'drill' ? <DrillList /> : <TodaysCards />;
}
