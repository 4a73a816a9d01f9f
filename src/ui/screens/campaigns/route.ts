import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/campaigns',
  title: 'Campaigns',
  blurb: 'Open, back up, or move to another device',
  place: 'more',
  group: 'Campaigns and games',
  order: 50,
  icon: 'folder',
  component: lazy(() => import('./Campaigns.tsx')),
};
