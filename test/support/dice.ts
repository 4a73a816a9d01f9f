import { playNamed, typedThrow } from '../../src/kernel/procedure.ts';

/** Plays a rule on these totals, by the names of its throws. It may not ask for any other. */
export function playOn(procedure, totals) {
  const { result, throws } = playNamed(procedure, {}, (wanted, ordinal) => {
    const total = [totals[wanted.name]].flat()[ordinal];
    if (total === undefined) throw new Error(`It wants a throw for ${wanted.subject ?? wanted.name}.`);
    return typedThrow(wanted, total);
  });
  return { result, thrown: throws.map(({ name }) => name) };
}
