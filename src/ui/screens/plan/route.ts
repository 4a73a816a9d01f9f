import { lazy } from '../../parts/lazy.ts';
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
  // Asked for in a task of its own, as clearing the screen before it takes most of one.
  component: lazy(() => new Promise((next) => setTimeout(next)).then(() => import('./Plan.tsx'))),
};
