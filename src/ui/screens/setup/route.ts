import { lazy } from 'solid-js';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/new',
  title: 'New campaign',
  blurb: 'Start another game beside the ones that you have',
  place: 'more',
  order: 60,
  icon: 'plus',
  component: lazy(() => import('./Setup.tsx')),
};
