import type { Campaign } from './results.ts';

type Head = string | number;

/** Give `row`, `column` and `value`; or `paste`; or `errata` alone. */
export interface CorrectInput {
  /** Such as `weather`, `supply`, `status`, `repls`, `caps`, `terrain-movement`, `rebuild` or `combat`. */
  readonly table?: string;
  readonly side?: string;
  readonly for?: string;
  /** With `weather`: that zone's own table. */
  readonly zone?: string;
  /** Heads as printed. Several columns take a value each. */
  readonly row?: Head;
  readonly column?: Head | readonly Head[];
  readonly value?: Head | readonly Head[];
  /** The whole table as text, or some of its rows under the heads. */
  readonly paste?: string;
  /** The text or the bytes of an errata set. */
  readonly errata?: string | Uint8Array;
  readonly why?: string;
  readonly seat?: string;
}

export interface CorrectResult {
  readonly campaign: Campaign;
  /** Cells as printed. `null` is a whole row or table, or one that is not there. */
  readonly changed: readonly {
    readonly table: string;
    readonly row: string | null;
    readonly column: string | null;
    readonly from: string | null;
    readonly to: string | null;
  }[];
  readonly notices: readonly string[];
}
