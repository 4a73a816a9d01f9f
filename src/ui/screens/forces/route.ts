import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/forces',
  title: 'Forces',
  blurb: 'Dead pile, rebuilds, pools and totals',
  place: 'more',
  group: 'At the table',
  order: 30,
  icon: 'counter',
  needs: 'reference',
  component: lazy(() => import('./Forces.tsx')),
};
