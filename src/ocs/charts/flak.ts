import type { Cell, Explained, Step } from '../../kernel/explain.ts';
import { sum } from '../../kernel/lists.ts';
import { findNamed, type Named } from '../../kernel/names.ts';
import type { Rolling } from '../../kernel/procedure.ts';
import { readCell, type RollTable } from './roll-table.ts';

export interface FlakTable extends RollTable {
  readonly lossAtLeast: number;
  readonly missions: readonly (Named & {
    readonly faces: 'always' | 'patrol-zone' | 'never';
    readonly inPatrolZone: number;
  })[];
  readonly largeMission: { readonly aircraft: number; readonly modifier: number };
  readonly modifiers: Readonly<
    Record<'hq' | 'airBaseLevel' | 'flakPoint' | 'patrolZoneWithFighter' | 'patrolZoneNoFighter', number>
  >;
  readonly patrolZoneHexes: number;
  readonly missionLoss: RollTable;
}

export interface Mission {
  /** The id of one of the table's `missions`. */
  readonly kind: string;
  readonly aircraft: number;
  readonly fighter: boolean;
  readonly patrolZone: boolean;
  readonly hq: boolean;
  /** 0 for a strip or no base. */
  readonly airBaseLevel: number;
  /** Printed or ship flak. */
  readonly flakPoints: number;
}

export type FlakRule =
  | 'large-mission'
  | 'hq'
  | 'air-base'
  | 'flak-points'
  | 'zone-with-fighter'
  | 'zone-no-fighter'
  | 'zone-mission';

interface FlakResult {
  readonly modifiedRoll: number;
  /** Which aircraft loses a step: its place in the stack, `W` or `S`. `null` on a miss. */
  readonly victim: string | null;
  readonly cells: readonly Cell[];
}

export function facesFlak(table: FlakTable, mission: Mission): boolean {
  const { faces } = findNamed(mission.kind, table.missions, 'mission');
  return faces === 'always' || (faces === 'patrol-zone' && mission.patrolZone);
}

export function flakModifier(table: FlakTable, mission: Mission): Explained<number, FlakRule> {
  const { modifiers, largeMission } = table;
  const kind = findNamed(mission.kind, table.missions, 'mission');
  const all: (Step<FlakRule> & { value: number })[] = [
    { rule: 'large-mission', value: mission.aircraft >= largeMission.aircraft ? largeMission.modifier : 0 },
    { rule: 'hq', value: mission.hq ? modifiers.hq : 0 },
    { rule: 'air-base', value: mission.airBaseLevel * modifiers.airBaseLevel },
    { rule: 'flak-points', value: mission.flakPoints * modifiers.flakPoint },
  ];
  if (mission.patrolZone) {
    all.push(
      mission.fighter
        ? { rule: 'zone-with-fighter', value: modifiers.patrolZoneWithFighter }
        : { rule: 'zone-no-fighter', value: modifiers.patrolZoneNoFighter },
      { rule: 'zone-mission', subject: kind.name, value: kind.inPatrolZone },
    );
  }
  const steps = all.filter(({ value }) => value !== 0);
  return { value: sum(steps.map(({ value }) => value)), steps, readings: [] };
}

/** For a mission that `facesFlak`. */
export function* rollFlak(table: FlakTable, mission: Mission): Rolling<FlakResult> {
  const modifiedRoll = (yield { name: 'flak', count: 2 }) + flakModifier(table, mission).value;
  const { cell } = readCell(table, modifiedRoll, 0);
  if (modifiedRoll < table.lossAtLeast) return { modifiedRoll, victim: null, cells: [cell] };
  if (mission.aircraft === 1) return { modifiedRoll, victim: '1', cells: [cell] };
  const column = table.missionLoss.columns.indexOf(String(mission.aircraft));
  const loss = readCell(table.missionLoss, yield { name: 'mission loss', count: 1 }, column);
  return { modifiedRoll, victim: loss.code, cells: [cell, loss.cell] };
}
