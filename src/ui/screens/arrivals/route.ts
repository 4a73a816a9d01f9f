import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/arrivals',
  title: 'Arrivals',
  blurb: 'What comes and goes on any turn, each unit’s history, and a pull sheet',
  place: 'bar',
  order: 2,
  icon: 'calendar',
  needs: 'reference',
  component: lazy(() => import('./Arrivals.tsx')),
};
