import { found } from '../../kernel/errors.ts';
import { sum } from '../../kernel/lists.ts';
import type { Provenance } from '../../kernel/table.ts';
import { isCounted, setsInPlay, type Geography } from '../maps.ts';
import { periodFigure, periodOf, type PeriodTable } from '../periods.ts';
import type { Situation, Term } from '../situation.ts';

export interface CapsTable extends Provenance {
  readonly title: string;
  readonly rail: PeriodTable;
  /** By period, as is `shipping`. */
  readonly focusBonus: readonly number[];
  readonly shipping: readonly number[];
  readonly seas: readonly { readonly name: string; readonly needs: readonly string[] }[];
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
  /** `null` for a side whose table we lack. */
  readonly shipping: number | null;
  /** The names of the seas that are open. They share the one shipping cap. */
  readonly seas: readonly string[];
}

function railTerms(
  table: CapsTable | undefined,
  { turn, maps, focus, rail }: Situation,
  set: string,
): Term[] {
  const standing = rail?.[set];
  if (standing !== undefined) return [{ rule: 'standing', value: standing }];
  if (!table || !isCounted(maps, set)) return [];
  const bonus = found(table.focusBonus[periodOf(table.rail, turn)], 'rail bonus');
  return [
    { rule: 'set', subject: set, value: periodFigure(table.rail, set, turn) },
    ...(set === focus ? [{ rule: 'focus', subject: set, value: bonus }] : []),
  ];
}

export function capsFor(game: Geography, side: { readonly caps?: CapsTable }, situation: Situation): Caps {
  const table = side.caps;
  const rail = setsInPlay(game, situation.maps).map(({ id }) => {
    const terms = railTerms(table, situation, id);
    return { set: id, cap: terms.length === 0 ? null : sum(terms.map(({ value }) => value)), terms };
  });
  if (!table) return { rail, shipping: null, seas: [] };
  const seas = table.seas.filter(({ needs }) => needs.every((fact) => situation.facts.includes(fact)));
  const shipping =
    seas.length === 0 ? 0 : found(table.shipping[periodOf(table.rail, situation.turn)], 'shipping cap');
  return { rail, shipping, seas: seas.map(({ name }) => name) };
}
