import { lazy } from 'solid-js';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/tables',
  subPaths: ['/tables/:id'],
  title: 'Tables',
  blurb: 'Every table with today’s row lit, rebuild costs and the readings',
  place: 'more',
  group: 'At the table',
  order: 20,
  icon: 'table',
  needs: 'reference',
  component: lazy(() => import('./Tables.tsx')),
};
