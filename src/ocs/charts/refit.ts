import type { Named } from '../../kernel/names.ts';
import type { Provenance } from '../../kernel/table.ts';

export interface AirBase extends Named {
  readonly level: number;
  readonly refits: number;
  /** The most aircraft that may be active there. */
  readonly active: number;
}

export interface AirBaseTable extends Provenance {
  readonly bases: readonly AirBase[];
  /** Tokens for each base. */
  readonly refitCost: number;
}

/** How many aircraft a base refits. A half is left as it is, because no source says how it rounds. */
export const refitCapacity = (base: AirBase, weather: { readonly halfRefit: boolean }): number =>
  weather.halfRefit ? base.refits / 2 : base.refits;
