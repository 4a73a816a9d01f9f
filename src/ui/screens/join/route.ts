import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/join',
  subPaths: ['/join/:secret'],
  title: 'Join',
  blurb: 'Open the link to a shared campaign',
  place: 'none',
  order: 56,
  icon: 'in',
  component: lazy(() => import('./Join.tsx')),
};
