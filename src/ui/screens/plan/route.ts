import { lazy } from 'solid-js';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/plan',
  title: 'Plan',
  blurb: 'Weather and supply odds, and your luck',
  place: 'more',
  group: 'At the table',
  order: 40,
  icon: 'chart',
  needs: 'game',
  component: lazy(() => import('./Plan.tsx')),
};
