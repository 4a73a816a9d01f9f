import type { Caps as RuledCaps } from '../ocs/caps/caps.ts';
import type { Caps } from './results.ts';

export function plainCaps({ rail, shipping }: RuledCaps): Caps {
  const capped = rail.flatMap(({ set, cap }) => (cap === null ? [] : [[set, cap] as const]));
  return { rail: Object.fromEntries(capped), shipping };
}
