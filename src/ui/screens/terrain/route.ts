import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/terrain',
  title: 'Terrain',
  blurb: 'Today’s movement costs, a route adder and combat effects',
  place: 'bar',
  order: 3,
  icon: 'hex',
  needs: 'reference',
  component: lazy(() => import('./Terrain.tsx')),
};
