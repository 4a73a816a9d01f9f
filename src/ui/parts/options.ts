import type { Option } from './Choice.tsx';

/** Options for ids whose names stand in a table. */
export function namedOptions<Id extends string>(
  ids: readonly Id[],
  names: Readonly<Record<Id, string | { name: string }>>,
): Option<Id>[] {
  return ids.map((value) => {
    const named: string | { name: string } = names[value];
    return { value, label: typeof named === 'string' ? named : named.name };
  });
}
