import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/tables',
  subPaths: ['/tables/:id'],
  title: 'Tables',
  blurb: 'Today’s row lit, rebuild costs, readings',
  place: 'more',
  group: 'At the table',
  order: 20,
  icon: 'table',
  needs: 'reference',
  component: lazy(() => import('./Tables.tsx')),
};
