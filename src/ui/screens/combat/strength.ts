import type Fraction from 'fraction.js';
import { createMemo, type Accessor } from 'solid-js';
import { parseStrength } from '../../../ocs/combat/odds.ts';
import { attempt, type Attempt } from '../../parts/attempt.ts';
import type { Query } from '../../parts/query.ts';

export type Strength = Attempt<Fraction | undefined>;

/** The strength that a figure holds. A sum that is still being typed counts as far as it goes. */
export function createStrength(query: Query, name: string): Accessor<Strength> {
  const text = createMemo(() => (query.get(name) ?? '').replace(/([\d½])[+/*×\s]+$/, '$1'));
  const strength = createMemo(() => attempt(() => (text().trim() ? parseStrength(text()) : undefined)));
  return strength;
}
