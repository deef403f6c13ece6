// Every screen but Play. They are one download, which a first game does not wait for.
import { AnalyseScreen } from '../screens/analyse/AnalyseScreen.tsx';
import { GamesScreen } from '../screens/games/GamesScreen.tsx';
import { Settings as GamesSettings } from '../screens/games/Settings.tsx';
import { PractiseScreen } from '../screens/practise/PractiseScreen.tsx';
import { ReviewScreen } from '../screens/review/ReviewScreen.tsx';
import { Settings as ReviewSettings } from '../screens/review/Settings.tsx';

export const LATER_SCREENS = {
  analyse: { View: AnalyseScreen },
  review: { View: ReviewScreen, Settings: ReviewSettings },
  practise: { View: PractiseScreen },
  games: { View: GamesScreen, Settings: GamesSettings },
};
