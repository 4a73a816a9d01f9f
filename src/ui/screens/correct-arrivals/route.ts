import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/correct-arrivals',
  title: 'Correct arrivals',
  blurb: 'Change an entry of an order of arrival, or paste one as printed',
  place: 'none',
  order: 0,
  icon: 'edit',
  needs: 'game',
  component: lazy(() => import('./CorrectArrivals.tsx')),
};
