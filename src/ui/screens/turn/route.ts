import type { Screen } from '../../parts/screen.ts';
import { TurnScreen } from './TurnScreen.tsx';

export const screen: Screen = {
  path: '/',
  title: 'Turn',
  blurb: 'The admin phase',
  place: 'bar',
  order: 1,
  icon: 'turn',
  component: TurnScreen,
};
