import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/more',
  title: 'More',
  blurb: 'Everything else',
  place: 'bar',
  order: 99,
  icon: 'more',
  component: lazy(() => import('./More.tsx')),
};
