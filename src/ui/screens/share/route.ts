import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/share',
  title: 'Share',
  blurb: 'Play on every phone at the table, or by mail',
  place: 'more',
  group: 'With others',
  order: 55,
  icon: 'swap',
  component: lazy(() => import('./Share.tsx')),
};
