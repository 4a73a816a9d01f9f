import { lazy } from 'solid-js';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/games',
  subPaths: ['/games/:id'],
  title: 'Games',
  blurb: 'Look up another game, or make your own from pasted tables',
  place: 'more',
  order: 62,
  icon: 'book',
  component: lazy(() => import('./Games.tsx')),
};
