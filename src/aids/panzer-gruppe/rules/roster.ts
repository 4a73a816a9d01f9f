import { checkAmount, tidy } from '../../../kernel/amounts.ts';
import type { Explained } from '../../../kernel/explain.ts';
import { groupBy, sum } from '../../../kernel/lists.ts';
import type { Change, Unit } from './events.ts';
import type { Game } from './game.ts';
import type { Tables } from './schema.ts';
import type { Side } from './vocabulary.ts';

export const SP = { min: 0, max: 99, decimals: true };
export const COUNT = { min: 0, max: 999 };

/** A unit after losing `sp`. It stays on the map at 0, and goes below that. */
export function lose(unit: Unit, sp: number): Change {
  const to = tidy(unit.sp - sp);
  return { unit: unit.id, name: unit.name, from: unit.sp, to, fate: to < 0 ? 'removed' : 'holds' };
}

export function inPlay(game: Game, side?: Side): Unit[] {
  return [...game.units.values()].filter((unit) => !unit.removed && unit.side === (side ?? unit.side));
}

export const formationOf = (unit: Unit): string => unit.formation || unit.name;

/** For a list of both sides, which may have units of one name. */
export const sideAndName = (game: Game, { side, name }: Pick<Unit, 'side' | 'name'>): string =>
  `${name} (${game.forces[side].name})`;

/**
 * A unit with the player's changes. Its movement follows its type until one is chosen, and its SP follow
 * the starting SP only if it has lost none.
 */
export function revised({ units: { arms } }: Tables, unit: Unit, changes: Partial<Unit>): Unit {
  const { arm, start } = { ...unit, ...changes };
  const mobility = unit.mobility === arms[unit.arm].moves ? arms[arm].moves : unit.mobility;
  const sp = unit.sp === unit.start ? start : Math.min(unit.sp, start);
  return { ...unit, mobility, sp, ...changes };
}

/** A side's ground units by formation. A unit with none is a formation of its own. */
export function formations(game: Game, side: Side): Map<string, Unit[]> {
  return groupBy(
    inPlay(game, side).filter(({ arm }) => arm !== 'air'),
    formationOf,
  );
}

/** Whether these units are too many for one hex, where the scenario does not say otherwise. */
export function overstacked({ units: { stacking } }: Tables, stack: readonly Unit[]): boolean {
  const own = stack.filter(({ higherLevel }) => !higherLevel);
  return (
    stack.length > stacking.any &&
    (new Set(own.map(formationOf)).size > 1 ||
      own.length > stacking.oneFormation ||
      stack.length - own.length > stacking.higherLevel)
  );
}

export interface Establishment {
  readonly battalions: number;
  readonly tanks: number;
  readonly guns: number;
  readonly quality: number;
  readonly edge: number;
  /** Whether to use the author's tentative, larger figure for tanks. */
  readonly alternative: boolean;
}

export type RatingRule = Exclude<keyof Establishment, 'alternative'>;

/** A unit's SP from what it is made of, to two decimals. */
export function rate({ rating }: Tables, force: Establishment): Explained<number, RatingRule> {
  for (const count of ['battalions', 'tanks', 'guns'] as const)
    checkAmount(`The number of ${count}`, force[count], COUNT);
  for (const step of ['quality', 'edge'] as const)
    checkAmount(`The ${step}`, force[step], { min: -rating.adjustment, max: rating.adjustment });
  const parts = [
    { rule: 'battalions', value: force.battalions / rating.battalions },
    { rule: 'tanks', value: force.tanks / (force.alternative ? rating.tanksAlternative : rating.tanks) },
    { rule: 'guns', value: force.guns / rating.guns },
    { rule: 'quality', value: force.quality },
    { rule: 'edge', value: force.edge },
  ] as const;
  const shown = (value: number): number => Number(value.toFixed(2));
  return {
    value: shown(Math.max(0, sum(parts.map(({ value }) => value)))),
    steps: parts.filter(({ value }) => value !== 0).map(({ rule, value }) => ({ rule, value: shown(value) })),
    readings: [],
  };
}
