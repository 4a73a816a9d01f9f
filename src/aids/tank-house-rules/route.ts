import { lazy } from '../../ui/parts/lazy.ts';
import type { Screen } from '../../ui/parts/screen.ts';

export const screen: Screen = {
  path: '/aids/tank-house-rules',
  title: 'Tank house rules',
  blurb: 'Turret hits, GP fire, panic and more, beside their base game',
  place: 'aid',
  order: 4,
  icon: 'combat',
  component: lazy(() => import('./screens/TankHouseRules.tsx')),
};
