const NEARLY_SURE = 1 - 1e-11;

/** Exactly 1 for a sure thing, and visibly less for any other: over many turns, rounding would blur the two. */
export const sureOr = (sure: boolean, chance: number): number => (sure ? 1 : Math.min(chance, NEARLY_SURE));
