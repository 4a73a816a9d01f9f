import { useSearchParams } from '@solidjs/router';
import { numberWithin, type Bounds } from './bounds.ts';

/** A look-up's inputs, kept in the URL. Changing them adds nothing to the browser's history. */
export interface Query {
  readonly get: (name: string) => string | undefined;
  /** A number within bounds; `fallback` when it is absent or no such number. */
  number(name: string, fallback: number, min: number, max: number): number;
  /** The props of a `Stepper` whose number is kept in the URL. */
  figure(
    name: string,
    fallback: number,
    bounds: Bounds,
  ): Bounds & { readonly value: number; readonly onChange: (value: number) => void };
  flag(name: string): boolean;
  /** `undefined`, `false` and the empty text remove a parameter. */
  set(values: Readonly<Record<string, string | number | boolean | undefined>>): void;
}

export function useQuery(): Query {
  const [params, setParams] = useSearchParams();
  const get = (name: string): string | undefined => [params[name]].flat()[0];
  const set: Query['set'] = (values) => {
    const entries = Object.entries(values).map(
      ([name, value]) => [name, value === true ? 1 : value === false ? undefined : value] as const,
    );
    setParams(Object.fromEntries(entries), { replace: true, scroll: false });
  };
  return queryOver(get, set);
}

/** The same for inputs that are kept elsewhere. */
export function queryOver(get: Query['get'], set: Query['set']): Query {
  return {
    get,
    set,
    number: (name, fallback, min, max) => numberWithin(get(name), { min, max, decimals: true }) ?? fallback,
    figure: (name, fallback, bounds) => ({
      ...bounds,
      get value() {
        return numberWithin(get(name), bounds) ?? fallback;
      },
      onChange: (value) => set({ [name]: value }),
    }),
    flag: (name) => get(name) === '1',
  };
}
