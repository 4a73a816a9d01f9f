// The tables by which one side's records are kept.
import type { ScheduledSide } from '../../ocs/arrivals/owners.ts';
import type { Reference } from '../../ocs/game.ts';
import type { RebuildTable } from '../../ocs/rebuild/rebuild.ts';
import type { ReplUses } from '../../ocs/rebuild/uses.ts';
import type { Side } from '../../ocs/side.ts';
import { stepsOfKind } from '../../ocs/steps/step.ts';

export interface ForcesTables {
  readonly side: ScheduledSide;
  /** Without rows where we have no such table. */
  readonly rebuild: Pick<RebuildTable, 'rows' | 'matches' | 'notes' | 'formationReadings'>;
  readonly uses: ReplUses;
}

export function forcesTables(side: ScheduledSide, reference: Pick<Reference, 'sides'>): ForcesTables {
  const { rebuilds, replUses } = reference.sides[side.id] ?? {};
  return { side, rebuild: rebuilds ?? { rows: [], matches: [], notes: [] }, uses: replUses ?? { air: {} } };
}

/** A kind of repl as the side's table heads it. */
export const replName = (side: Side, id: string): string =>
  stepsOfKind(side, 'repls')
    .flatMap(({ awards }) => awards)
    .find((award) => award.id === id)?.name ?? id;

export const hasPool = ({ side, uses }: ForcesTables): boolean =>
  uses.release !== undefined ||
  Object.values(side.schedule.turns).some((entries) => entries.some(({ kind }) => kind.startsWith('pool-')));
