import type { Grid, GridFigure, Step } from '../../kernel/explain.ts';
import { range } from '../../kernel/lists.ts';
import { findNamed } from '../../kernel/names.ts';
import { everyOutcome } from '../../kernel/outcomes.ts';
import { plural, signed } from '../../kernel/text.ts';
import type { Field } from './fields.ts';
import { facesFlak, flakModifier, rollFlak, type FlakRule, type FlakTable, type Mission } from './flak.ts';
import type { AirBaseTable } from './refit.ts';
import { gridOf } from './roll-table.ts';
import { chancesBy, chanceWhere, type Chart, type Sheet } from './sheet.ts';

const stepText = (table: FlakTable, { rule, subject = '' }: Step<FlakRule>): string =>
  ({
    'large-mission': `${table.largeMission.aircraft} or more aircraft`,
    hq: 'HQ in the hex',
    'air-base': 'Air base level',
    'flak-points': 'Printed or ship flak',
    'zone-with-fighter': 'Patrol zone, with a fighter',
    'zone-no-fighter': 'Patrol zone, with no fighter',
    'zone-mission': `${subject} in a patrol zone`,
  })[rule];

export function flakGrid(table: FlakTable): Grid {
  const { modifiers: add, largeMission } = table;
  const extra = table.missions
    .filter(({ inPatrolZone }) => inPatrolZone !== 0)
    .map(({ name, inPatrolZone }) => `, and ${inPatrolZone} more for ${name.toLowerCase()}`);
  const notes = [
    `Add ${largeMission.modifier} for ${largeMission.aircraft} or more aircraft, ${add.hq} for an HQ, ${add.airBaseLevel} for each air base level and ${add.flakPoint} for each point of printed or ship flak.`,
    `In a patrol zone add ${add.patrolZoneWithFighter} if the mission has a fighter or ${add.patrolZoneNoFighter} if it has none${extra.join('')}.`,
  ];
  const grid = gridOf({ ...table, notes });
  const figures: GridFigure[] = [
    { label: 'Lowest roll that costs a step', text: String(table.lossAtLeast), path: ['lossAtLeast'] },
  ];
  return {
    ...grid,
    origin: { table: 'series/flak', byRow: true },
    rows: grid.rows.map((row) => ({ ...row, figures })),
  };
}

export const missionLossGrid = ({ missionLoss }: FlakTable): Grid => ({
  ...gridOf(missionLoss),
  origin: { table: 'series/flak', part: 'missionLoss' },
  corner: 'Roll / aircraft',
  notes: ['A number is a place in the mission stack. W has the lowest barrage strength, and S the highest.'],
});

function victimText(victim: string, aircraft: number): string {
  if (victim === 'W') return 'The aircraft with the lowest barrage strength';
  if (victim === 'S') return 'The aircraft with the highest barrage strength';
  return aircraft === 1 ? 'The aircraft' : `Aircraft ${victim} in the stack`;
}

function flakSheet(table: FlakTable, mission: Mission): Sheet {
  const kind = findNamed(mission.kind, table.missions, 'mission');
  const { aircraft } = mission;
  const base = {
    title: table.title,
    doubts: [],
    tables: [
      { id: table.id, grid: flakGrid(table) },
      { id: table.missionLoss.id, grid: missionLossGrid(table), column: String(aircraft) },
    ],
  };
  if (!facesFlak(table, mission)) {
    const reason = kind.faces === 'never' ? 'never faces flak' : 'faces flak only in an enemy patrol zone';
    const details = [`This mission ${reason}.`];
    return { ...base, situation: kind.name, headline: 'No roll', details, key: [], lists: [], working: [] };
  }
  const { value, steps } = flakModifier(table, mission);
  const outcomes = everyOutcome(() => rollFlak(table, mission));
  const each = chancesBy(outcomes, ({ victim }) => (victim ? victimText(victim, aircraft) : 'None'));
  return {
    ...base,
    situation: `${kind.name}, ${plural(aircraft, 'aircraft', 'aircraft')}, roll ${signed(value)}`,
    headline: signed(value),
    details: [`A step is lost on dice of ${Math.max(2, table.lossAtLeast - value)} or more.`],
    key: [
      chanceWhere(outcomes, 'Step lost', ({ victim }) => victim !== null),
      chanceWhere(outcomes, 'No effect', ({ victim }) => victim === null),
    ],
    lists: aircraft > 1 ? [{ title: 'Who loses a step', chances: each }] : [],
    working: steps.map((step) => ({ label: stepText(table, step), value: signed(Number(step.value)) })),
    *procedure() {
      const { modifiedRoll, victim, cells } = yield* rollFlak(table, mission);
      return {
        headline: victim ? 'Step lost' : 'No effect',
        hurts: victim ? ['attacker'] : [],
        sentences: victim
          ? [`${victimText(victim, aircraft)} loses a step before the mission is resolved.`]
          : [],
        working: [{ label: `Roll ${signed(value)}`, value: modifiedRoll }],
        cells,
      };
    },
  };
}

function flakFields(table: FlakTable, { bases }: AirBaseTable): Field[] {
  const sizes = range(1, Math.max(...table.missionLoss.columns.map(Number))).map(String);
  const maxLevel = Math.max(...bases.map(({ level }) => level));
  const zone = `Within ${table.patrolZoneHexes} hexes of an enemy base with an active fighter.`;
  return [
    { kind: 'choice', id: 'mission', name: 'Mission', options: table.missions },
    { kind: 'choice', id: 'aircraft', name: 'Aircraft', options: sizes.map((id) => ({ id, name: id })) },
    {
      kind: 'number',
      id: 'base',
      name: 'Air base level',
      min: 0,
      max: maxLevel,
      hint: 'A strip adds nothing.',
    },
    { kind: 'number', id: 'points', name: 'Printed or ship flak', min: 0, max: 20 },
    { kind: 'toggle', id: 'hq', name: 'An HQ is in the hex' },
    { kind: 'toggle', id: 'zone', name: 'In an enemy patrol zone', hint: zone },
    { kind: 'toggle', id: 'fighter', name: 'The mission has a fighter', when: { zone: ['true'] } },
  ];
}

export function flakChart(table: FlakTable, airBases: AirBaseTable): Chart {
  return {
    id: table.id,
    name: table.title,
    rule: '14.4',
    use: 'Roll after air combat and interception, and before the mission is resolved.',
    fields: flakFields(table, airBases),
    sheet: (answers) =>
      flakSheet(table, {
        kind: answers.choice('mission'),
        aircraft: answers.number('aircraft'),
        fighter: answers.flag('fighter'),
        patrolZone: answers.flag('zone'),
        hq: answers.flag('hq'),
        airBaseLevel: answers.number('base'),
        flakPoints: answers.number('points'),
      }),
  };
}
