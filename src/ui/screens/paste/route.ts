import { lazy } from '../../parts/lazy.ts';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/paste',
  title: 'Paste a table',
  blurb: 'Put your own copy of a table into the campaign',
  place: 'none',
  order: 21,
  icon: 'table',
  needs: 'game',
  component: lazy(() => import('./Paste.tsx')),
};
