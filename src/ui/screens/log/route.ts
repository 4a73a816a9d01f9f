import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/log',
  title: 'Log',
  blurb: 'Every roll and decision, turn by turn',
  place: 'more',
  group: 'At the table',
  order: 10,
  icon: 'book',
  needs: 'game',
  component: lazy(() => import('./Log.tsx')),
};
