import type { Grid } from '../../../kernel/explain.ts';
import { range, unique } from '../../../kernel/lists.ts';
import { percent, plural, signed } from '../../../kernel/text.ts';
import type { Allowance, Unit } from './events.ts';
import type { Game } from './game.ts';
import { hexesFor } from './movement.ts';
import type { Odds } from './odds.ts';
import { sideAndName } from './roster.ts';
import type { Tables } from './schema.ts';
import { AIR_STATES, ENDURANCES, MODES, MULTIPLIERS, ROWS, type Side } from './vocabulary.ts';
import {
  ENDURANCE_NAMES,
  LIMIT_NAMES,
  MODE_NAMES,
  MULTIPLIER_NAMES,
  SUPPLY_NAMES,
  timesText,
} from './words.ts';

/** The sheet's own tables. */
export function printedGrids({ movement, air, combat, supply }: Tables): Grid[] {
  const days = range(1, Math.max(...ENDURANCES.map((id) => supply.endurance[id].length)));
  return [
    {
      title: 'Movement',
      corner: 'MP',
      columns: MODES.map((mode) => MODE_NAMES[mode]),
      rows: ROWS.map((row) => ({
        label: movement.rows[row].name,
        cells: MODES.map((mode) => `D6${signed(movement.rows[row][mode])}`),
      })),
    },
    {
      title: 'Air superiority',
      corner: "Mover's air state",
      columns: ['Loss on', ...ROWS.map((row) => movement.rows[row].name)],
      rows: AIR_STATES.map((id) => air.states[id]).map((state) => ({
        label: state.name,
        cells: [`${state.lossOn}+`, ...ROWS.map((row) => (state[row] === 0 ? '–' : `${state[row]} MP`))],
      })),
      notes: [`A movement die of ${air.attackedOn} brings a roll to lose ${air.loss} SP.`],
    },
    {
      title: 'Combat strength',
      corner: 'Case',
      columns: ['SP'],
      rows: MULTIPLIERS.map((rule) => ({
        label: MULTIPLIER_NAMES[rule],
        cells: [timesText(combat.multipliers[rule])],
      })),
      notes: ['Only infantry and support units gain from being stationary.'],
    },
    {
      title: 'Combat results',
      corner: 'Result',
      columns: ['Score', "Loser's units", "Winner's units"],
      rows: [
        { label: 'Draw', cells: ['Equal', `-${combat.drawLoss} SP`, `-${combat.drawLoss} SP`] },
        ...combat.victories.map(({ name, times, loss, hitOn }) => ({
          label: name,
          cells: [times === 1 ? 'Higher' : `${times} times`, `-${loss} SP`, `Hit on ${hitOn}+`],
        })),
      ],
    },
    {
      title: 'Days cut off',
      corner: 'Endurance',
      columns: days.map((day) => `Day ${day}`),
      rows: ENDURANCES.map((id) => ({
        label: ENDURANCE_NAMES[id],
        cells: days.map((day) => SUPPLY_NAMES[supply.endurance[id][day - 1] ?? 'isolated']),
      })),
    },
  ];
}

/** A formation's MP, each with the clear hexes that it pays for. */
export function allowanceGrid(tables: Tables, title: string, allowances: readonly Allowance[]): Grid {
  const modes = MODES.filter((mode) => allowances.some(({ mp }) => mp[mode] !== null));
  const twice = ({ unit }: Allowance): boolean =>
    allowances.filter((other) => other.unit === unit).length > 1;
  const label = (line: Allowance): string =>
    twice(line) ? `${line.name} as ${tables.movement.rows[line.row].name}` : line.name;
  const notes = allowances.flatMap((line) => [
    ...(line.limit ? [`${line.name}. ${LIMIT_NAMES[line.limit]}.`] : []),
    ...(twice(line) ? ['The sheet gives no row for lorried units: choose one.'] : []),
    ...(line.mp.engaged !== null && hexesFor(tables, line.mp.engaged) === 0
      ? [`${label(line)} has too few MP to assault.`]
      : []),
  ]);
  return {
    title,
    corner: 'Unit',
    columns: modes.map((mode) => MODE_NAMES[mode]),
    rows: allowances.map((line) => ({
      label: label(line),
      cells: modes
        .map((mode) => line.mp[mode])
        .map((mp) => (mp === null ? '–' : `${mp} MP\n${plural(hexesFor(tables, mp), 'hex', 'hexes')}`)),
    })),
    notes: unique(notes),
  };
}

export function riskGrid(game: Game, { risks }: Odds): Grid {
  return {
    title: 'Risk to each unit',
    corner: 'Unit',
    columns: ['Mean loss', 'Removed'],
    notes: ['A unit that is removed counts as losing all its SP.'],
    rows: risks.map(({ unit, meanLoss, removal }) => ({
      label: sideAndName(game, unit),
      cells: [`${meanLoss.toFixed(2)} SP`, percent(removal)],
    })),
  };
}

/** A side's strength and supply now, and at the end of each day before, latest first. */
export function historyGrid(game: Game, side: Side): Grid {
  const cell = (unit: Unit | undefined): string => {
    if (!unit || unit.removed) return unit ? 'Removed' : '–';
    return unit.supply === 'supplied' ? String(unit.sp) : `${unit.sp}, ${unit.supply}`;
  };
  return {
    title: `${game.forces[side].name}, day by day`,
    corner: 'SP',
    columns: ['Now', ...game.evenings.map((_, i) => `Day ${i + 1}`).reverse()],
    rows: [...game.units.values()]
      .filter((unit) => unit.side === side)
      .map((unit) => ({
        label: unit.name,
        cells: [unit, ...game.evenings.map((units) => units.get(unit.id)).reverse()].map(cell),
      })),
  };
}
