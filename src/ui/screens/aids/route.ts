import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/aids',
  title: 'Other games',
  blurb: 'Aids for four systems outside OCS',
  place: 'more',
  group: 'The rest',
  order: 90,
  icon: 'box',
  component: lazy(() => import('./Aids.tsx')),
};
