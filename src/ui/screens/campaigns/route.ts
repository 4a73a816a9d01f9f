import { lazy } from 'solid-js';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/campaigns',
  title: 'Campaigns',
  blurb: 'Open, back up, import and bring back',
  place: 'more',
  order: 50,
  icon: 'folder',
  component: lazy(() => import('./Campaigns.tsx')),
};
