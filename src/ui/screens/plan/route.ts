import { lazy } from 'solid-js';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/plan',
  title: 'Plan',
  blurb: 'The odds of the weather and supply ahead, and your luck so far',
  place: 'more',
  group: 'At the table',
  order: 40,
  icon: 'chart',
  needs: 'game',
  component: lazy(() => import('./Plan.tsx')),
};
