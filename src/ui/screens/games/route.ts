import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/games',
  subPaths: ['/games/:id'],
  title: 'Games',
  blurb: 'Look up an OCS game, or paste your own',
  place: 'more',
  group: 'Campaigns and games',
  order: 62,
  icon: 'book',
  component: lazy(() => import('./Games.tsx')),
};
