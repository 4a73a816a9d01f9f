import type { Provenance } from '../../kernel/table.ts';
import { isCounted, setsInPlay, type Geography } from '../maps.ts';
import { periodFigure, type PeriodTable } from '../periods.ts';
import { totalOfTerms, type Situation, type Term } from '../situation.ts';

/** The rows of a caps table beside those of the map sets: the bonus on the focus's set, and the sea cap. */
export const FOCUS_ROW = 'focus';
export const SHIPPING_ROW = 'shipping';

export interface CapsTable extends PeriodTable, Provenance {
  readonly title: string;
  /** They share the shipping cap, and each is open when all its facts hold. With none, the cap always holds. */
  readonly seas: readonly { readonly name: string; readonly needs: readonly string[] }[];
  readonly notes: readonly string[];
  readonly readings: readonly number[];
  readonly seaReadings: readonly number[];
}

export interface RailCap {
  readonly set: string;
  /** `null` where no table gives one: on a partial set, or for a side whose table we lack. */
  readonly cap: number | null;
  readonly terms: readonly Term[];
}

export interface Caps {
  /** One for each map set in play. */
  readonly rail: readonly RailCap[];
  /** `null` where no table gives one. */
  readonly shipping: number | null;
  /** The names of the seas that are open. They share the one shipping cap. */
  readonly seas: readonly string[];
}

function railTerms(
  table: CapsTable | undefined,
  { turn, maps, focus, rail }: Situation,
  set: string,
): Term[] {
  const standing = rail[set];
  if (standing !== undefined) return [{ rule: 'standing', value: standing }];
  if (!table || !isCounted(maps, set)) return [];
  const bonus = set === focus ? periodFigure(table, FOCUS_ROW, turn) : undefined;
  return [
    { rule: 'set', subject: set, value: periodFigure(table, set, turn) ?? 0 },
    ...(bonus === undefined ? [] : [{ rule: 'focus', subject: set, value: bonus }]),
  ];
}

export function capsFor(game: Geography, side: { readonly caps?: CapsTable }, situation: Situation): Caps {
  const table = side.caps;
  const rail = setsInPlay(game, situation.maps).map(({ id }) => {
    const terms = railTerms(table, situation, id);
    return { set: id, cap: terms.length === 0 ? null : totalOfTerms(terms), terms };
  });
  const shipping = table && periodFigure(table, SHIPPING_ROW, situation.turn);
  if (!table || shipping === undefined) return { rail, shipping: null, seas: [] };
  const seas = table.seas.filter(({ needs }) => needs.every((fact) => situation.facts.includes(fact)));
  const closed = table.seas.length > 0 && seas.length === 0;
  return { rail, shipping: closed ? 0 : shipping, seas: seas.map(({ name }) => name) };
}
