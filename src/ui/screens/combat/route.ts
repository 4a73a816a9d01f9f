import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/combat',
  subPaths: ['/combat/:chart'],
  title: 'Combat',
  blurb: 'Combat and the series charts, with exact odds',
  place: 'bar',
  order: 4,
  icon: 'combat',
  needs: 'reference',
  component: lazy(() => import('./Combat.tsx')),
};
