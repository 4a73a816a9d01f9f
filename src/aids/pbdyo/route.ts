import { lazy } from '../../ui/parts/lazy.ts';
import type { Screen } from '../../ui/parts/screen.ts';

export const screen: Screen = {
  path: '/aids/pbdyo',
  title: 'PBDYO',
  blurb: 'Buy an ASL force by platoons',
  place: 'aid',
  order: 2,
  icon: 'counter',
  component: lazy(() => import('./screens/Pbdyo.tsx')),
};
