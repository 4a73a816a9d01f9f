import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/new',
  title: 'New campaign',
  blurb: 'Start another, or see a sample',
  place: 'more',
  group: 'Campaigns and games',
  order: 60,
  icon: 'plus',
  component: lazy(() => import('./Setup.tsx')),
};
