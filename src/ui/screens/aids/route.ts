import { lazy } from 'solid-js';
import type { Screen } from '../../parts/screen.ts';

export const screen: Screen = {
  path: '/aids',
  title: 'Other games',
  blurb: 'Play aids for four other systems',
  place: 'more',
  order: 90,
  icon: 'box',
  component: lazy(() => import('./Aids.tsx')),
};
