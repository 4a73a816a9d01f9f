import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/settings',
  title: 'Settings',
  blurb: 'Screen, storage and installing',
  place: 'more',
  group: 'The rest',
  order: 80,
  icon: 'settings',
  component: lazy(() => import('./Settings.tsx')),
};
