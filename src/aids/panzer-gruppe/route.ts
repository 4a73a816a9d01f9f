import { lazy } from '../../ui/parts/lazy.ts';
import type { Screen } from '../../ui/parts/screen.ts';

export const screen: Screen = {
  path: '/aids/panzer-gruppe',
  title: 'Panzer Gruppe',
  blurb: 'Turn checklist, roster, movement, combat and supply',
  place: 'aid',
  order: 1,
  icon: 'counter',
  component: lazy(() => import('./screens/PanzerGruppe.tsx')),
};
