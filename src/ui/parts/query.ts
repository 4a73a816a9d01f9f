import { useSearchParams } from '@solidjs/router';

/** A look-up's inputs, kept in the URL. Changing them adds nothing to the browser's history. */
export interface Query {
  get(name: string): string | undefined;
  /** A number within bounds; `fallback` when it is absent or no such number. */
  number(name: string, fallback: number, min: number, max: number): number;
  flag(name: string): boolean;
  /** `undefined`, `false` and the empty text remove a parameter. */
  set(values: Readonly<Record<string, string | number | boolean | undefined>>): void;
}

export function useQuery(): Query {
  const [params, setParams] = useSearchParams();
  const get = (name: string): string | undefined => [params[name]].flat()[0];
  return {
    get,
    number(name, fallback, min, max) {
      const value = Number(get(name) ?? NaN);
      return value >= min && value <= max ? value : fallback;
    },
    flag: (name) => get(name) === '1',
    set(values) {
      const entries = Object.entries(values).map(
        ([name, value]) => [name, value === true ? 1 : value === false ? undefined : value] as const,
      );
      setParams(Object.fromEntries(entries), { replace: true, scroll: false });
    },
  };
}
