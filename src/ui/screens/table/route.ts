import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/table',
  title: 'Table view',
  blurb: 'The turn in large type, for a tablet or TV',
  place: 'more',
  group: 'With others',
  order: 45,
  icon: 'table',
  needs: 'game',
  component: lazy(() => import('./TableView.tsx')),
};
