import type { VNode } from 'preact';
import { route } from '../../state/route.ts';
import { Mistakes } from './cards/Mistakes.tsx';
import { retry } from './cards/retry.ts';
import { TodaysCards } from './cards/TodaysCards.tsx';
import { DrillList } from './drills/DrillList.tsx';
import { Drills } from './drills/Drills.tsx';
import { drill } from './drills/drill.ts';
import { Puzzles } from './puzzles/Puzzles.tsx';
import { RepertoireView } from './repertoires/RepertoireView.tsx';
import './practise.css';

export function PractiseScreen(): VNode {
  const { section } = route.value;
  if (section === 'puzzles') return <Puzzles />;
  if (section === 'repertoire') return <RepertoireView />;
  if (section === 'mistakes' && retry.state.value) return <Mistakes />;
  if (section === 'drill' && drill.state.value) return <Drills />;
  return section === 'openings' || section === 'drill' ? <DrillList /> : <TodaysCards />;
}
