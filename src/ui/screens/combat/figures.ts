import type Fraction from 'fraction.js';
import { parseStrength } from '../../../ocs/combat/odds.ts';
import { attempt, type Attempt } from '../../parts/attempt.ts';

/** A sum that is still being typed counts as far as it goes. */
export const readStrength = (text = ''): Attempt<Fraction | undefined> =>
  attempt(() => (text.trim() ? parseStrength(text.replace(/([\d½])[+/*×\s]+$/, '$1')) : undefined));
