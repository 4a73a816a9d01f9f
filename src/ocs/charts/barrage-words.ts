import type { Grid, Step } from '../../kernel/explain.ts';
import { byId } from '../../kernel/lists.ts';
import { everyOutcome } from '../../kernel/outcomes.ts';
import { plural, signed } from '../../kernel/text.ts';
import {
  aimBarrage,
  fireBarrage,
  type Barrage,
  type BarrageDoubt,
  type BarrageResult,
  type BarrageShift,
  type BarrageTable,
  type Firer,
} from './barrage.ts';
import type { Field } from './fields.ts';
import { costRow, gridOf } from './roll-table.ts';
import { chancesBy, chanceWhere, type Chart, type Sheet, type Verdict } from './sheet.ts';

const FIRERS: readonly { id: Firer; name: string }[] = [
  { id: 'artillery', name: 'Artillery' },
  { id: 'air', name: 'Aircraft' },
  { id: 'ship', name: 'Ships' },
];

const DOUBTS: Readonly<Record<BarrageDoubt, string>> = {
  'half-strength': 'A total under 1 is rounded up to 1 here. The rules do not say whether it may fire.',
  'table-edge':
    "The shifts run past the table's edge. They are added up and then stop at the end column, as in combat; the barrage rules do not say.",
  'ship-result': 'The chart does not say what this result becomes for ships. One transcription is followed.',
};

const shiftText = ({ rule, subject = '' }: Step<BarrageShift>): string =>
  ({
    density: `${subject} RE in the hex`,
    terrain: `${subject} terrain`,
    hedgehog: 'Hedgehog',
    'no-spotter': 'No spotter',
    'strategic-bombers': 'Strategic bombers',
    'strat-mode': 'Target in Strat Mode',
    'short-range': 'Short range',
    'long-range': 'Beyond half range',
  })[rule];

export function barrageGrid(table: BarrageTable): Grid {
  const { shifts } = table;
  const density = table.density.map(
    ({ upToRe, shift }) => `${signed(shift)} for ${upToRe ? `up to ${upToRe} RE` : 'more'}`,
  );
  const lines = table.lines.map(({ name, shift }) => `${name} ${signed(shift)}`);
  const notes = [
    `Density shifts: ${density.join(', ')}. Terrain: ${lines.join(', ')}.`,
    `Hedgehog ${signed(shifts.hedgehog)}. No spotter, or strategic bombers ${signed(shifts.unspotted)}. Strat Mode ${signed(shifts.stratMode)}. All aircraft within ${table.shortRangeHexes} hexes of base ${signed(shifts.shortRange)}.`,
  ];
  return gridOf({ ...table, notes: [...table.notes, ...notes] }, [costRow(table.costs)]);
}

const outcomeText = ({ dg, stepsLost }: BarrageResult): string =>
  stepsLost > 0 ? `DG and ${plural(stepsLost, 'step')} lost` : dg ? 'DG' : 'No effect';

export function barrageVerdict(result: BarrageResult): Verdict {
  const { code, countsAs, dg, stepsLost, cell } = result;
  const loss =
    stepsLost > 0 ? `The owner takes ${plural(stepsLost, 'step')} from any of them.` : 'No step is lost.';
  return {
    headline: outcomeText(result),
    summary: `${cell.column ?? ''} · ${outcomeText(result)}`,
    hurts: stepsLost > 0 ? ['defender'] : [],
    sentences: dg ? [`Every combat unit in the hex is DG. ${loss}`] : [],
    working: [
      { label: `Roll ${cell.row} on ${cell.column ?? ''}`, value: code },
      ...(countsAs === code ? [] : [{ label: `Here ${code} counts as`, value: countsAs }]),
    ],
    cells: [cell],
  };
}

export function barrageSheet(table: BarrageTable, barrage: Barrage): Sheet {
  const { value: aim, steps } = aimBarrage(table, barrage);
  const [start = '', column = ''] = [table.columns[aim.startColumn], table.columns[aim.finalColumn]];
  const outcomes = everyOutcome(() => fireBarrage(table, barrage));
  const cost = aim.cost > 0 ? `${aim.cost}T` : 'no supply';
  const firer = byId(FIRERS, barrage.firer)?.name ?? '';
  const doubts = new Set([...aim.doubts, ...[...outcomes.keys()].flatMap((outcome) => outcome.doubts)]);
  return {
    title: 'Barrage',
    situation: `${firer}, strength ${aim.strength} on ${barrage.re} RE, shift ${signed(aim.shift)} to ${column}, costs ${cost}`,
    headline: column,
    details: [`From ${start}, shift ${signed(aim.shift)}`, `Costs ${cost}.`],
    ...(aim.cost > 0 && { costs: { attacker: aim.cost } }),
    key: [
      chanceWhere(outcomes, 'DG or worse', ({ dg }) => dg),
      chanceWhere(outcomes, 'Step lost', ({ stepsLost }) => stepsLost > 0),
      chanceWhere(outcomes, 'No effect', ({ dg }) => !dg),
    ],
    lists: [{ title: 'Each result', chances: chancesBy(outcomes, outcomeText) }],
    working: [
      { label: `Strength ${aim.strength}`, value: start },
      ...steps.map((step) => ({ label: shiftText(step), value: signed(Number(step.value)) })),
      { label: 'Final column', value: column },
    ],
    doubts: [...doubts].map((doubt) => DOUBTS[doubt]),
    tables: [{ id: table.id, grid: barrageGrid(table), column }],
    *procedure() {
      return barrageVerdict(yield* fireBarrage(table, barrage));
    },
  };
}

function barrageFields(table: BarrageTable, maxHedgehog: number): Field[] {
  const air = { firer: ['air'] };
  const strength = { kind: 'number', min: 0, max: 999, decimals: true } as const;
  return [
    { kind: 'choice', id: 'firer', name: 'Fired by', options: FIRERS },
    { ...strength, id: 'strength', name: 'Barrage strength', start: 12 },
    {
      kind: 'number',
      id: 're',
      name: 'Target RE',
      min: 0,
      max: 99,
      start: 2,
      step: 0.5,
      decimals: true,
    },
    { kind: 'number', id: 'hedgehog', name: 'Hedgehog level', min: 0, max: maxHedgehog },
    { ...strength, id: 'dg', name: 'Plus DG units, at half', when: { firer: ['artillery', 'ship'] } },
    { kind: 'choice', id: 'line', name: "Terrain, as the target's owner picks", options: table.lines },
    {
      kind: 'toggle',
      id: 'no-spotter',
      name: 'No spotter',
      hint: 'No friendly combat unit is next to the target.',
    },
    { kind: 'toggle', id: 'strat', name: 'A target unit is in Strat Mode' },
    {
      kind: 'toggle',
      id: 'near',
      name: `Every aircraft within ${table.shortRangeHexes} hexes of its base`,
      when: air,
    },
    { kind: 'toggle', id: 'bombers', name: 'Strategic bombers in the mission', when: air },
    {
      kind: 'toggle',
      id: 'far',
      name: 'An aircraft beyond half range',
      hint: 'Optional rule 21.4',
      when: air,
    },
  ];
}

export function barrageChart(table: BarrageTable, maxHedgehog: number): Chart {
  return {
    id: table.id,
    name: table.title,
    rule: '10.0',
    use: `For RE count combat units only, and a division or formation as ${table.maxRePerFormation} at most. A hex takes one barrage in a phase, not counting hip shoots.`,
    fields: barrageFields(table, maxHedgehog),
    sheet: (answers) =>
      barrageSheet(table, {
        firer: byId(FIRERS, answers.choice('firer'))?.id ?? 'artillery',
        strength: answers.number('strength'),
        dgStrength: answers.number('dg'),
        re: answers.number('re'),
        line: answers.choice('line'),
        hedgehog: answers.number('hedgehog'),
        spotter: !answers.flag('no-spotter'),
        stratMode: answers.flag('strat'),
        shortRange: answers.flag('near'),
        strategicBombers: answers.flag('bombers'),
        longRange: answers.flag('far'),
      }),
  };
}
