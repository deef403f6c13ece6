import {
  ChartSpline,
  CircleDot,
  Library,
  type LucideIcon,
  Microscope,
  Target,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { isBoardShown } from '../game/BoardLayout.tsx';
import { Warnings } from '../game/Warnings.tsx';
import { t } from '../i18n/index.ts';
import { route, SCREENS, type Screen } from '../state/route.ts';
import { DropZone } from './DropZone.tsx';
import { Notices } from './Notices.tsx';
import { Settings } from './Settings.tsx';
import { screens } from './screens.ts';
import './app.css';

const ICONS: Record<Screen, LucideIcon> = {
  play: CircleDot,
  analyse: Microscope,
  review: ChartSpline,
  practise: Target,
  games: Library,
};

export function App(): VNode {
  const { screen } = route.value;
  const View = screens.value[screen]?.View;
  return (
    <>
      <header class="header">
        <a class="brand" href="#/play">
          <img src="./icon.svg" alt="" width="28" height="28" />
          <span>flipline</span>
        </a>
        <nav class="nav" aria-label={t().app.navigation}>
          {SCREENS.map((name) => (
            <NavLink key={name} screen={name} current={name === screen} />
          ))}
        </nav>
        <Settings />
      </header>
      <main class="main">
        <h1 class="unseen" aria-live="polite">
          {t().screens[screen]}
        </h1>
        <Notices />
        {!isBoardShown.value && <Warnings />}
        {View && <View />}
        <DropZone />
      </main>
    </>
  );
}

function NavLink({ screen, current }: { screen: Screen; current: boolean }): VNode {
  const Icon = ICONS[screen];
  return (
    <a href={`#/${screen}`} aria-current={current ? 'page' : undefined}>
      <Icon size={19} aria-hidden />
      {t().screens[screen]}
    </a>
  );
}
