import { lazy } from '../../ui/parts/lazy.ts';
import type { Screen } from '../../ui/parts/screen.ts';

export const screen: Screen = {
  path: '/aids/star',
  title: 'STAR',
  blurb: 'ASL tournament matches: secret chits, purchases and the score',
  place: 'aid',
  order: 3,
  icon: 'hex',
  component: lazy(() => import('./screens/Star.tsx')),
};
