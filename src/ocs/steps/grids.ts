// A step's tables, ready to draw.
import type { Grid } from '../../kernel/explain.ts';
import type { Hand } from '../../kernel/procedure.ts';
import { capitalised, listText, signed } from '../../kernel/text.ts';
import { turnText } from '../calendar.ts';
import type { Game } from '../game.ts';
import { setName } from '../maps.ts';
import type { ReadingOption } from '../situation.ts';
import { factName, termLabel } from '../terms.ts';
import { rowCells } from './outcome.ts';
import { termOf } from './status.ts';
import { fileOf, sideOf, type Shift, type StatusRule, type Step } from './step.ts';

/** `one die`, `two dice`. */
export function diceText({ count, die }: Hand): string {
  if (die) return die[0] === 11 ? 'two dice read as 11-66' : `one die of ${die.length} faces`;
  return ['one die', 'two dice'][count - 1] ?? `${count} dice`;
}

function shiftText(game: Game, step: Step, shift: Shift): string {
  const term = termOf(shift);
  const since = term.rule !== 'year' && shift.year !== undefined ? ` in ${shift.year}` : '';
  return `${termLabel(game, sideOf(game, step), term)}${since} ${signed(shift.value)}`;
}

/** `from 19 Jul 1941 to 15 Aug 1941, until it happens`; empty for a step of every turn. */
export function whenText(game: Game, step: Step): string {
  const { from, to, fact, after, until } = step.when;
  const side = sideOf(game, step);
  const caller = side?.steps.find(({ id }) => id === after?.step);
  return [
    [from && `from ${turnText(from)}`, to && `to ${turnText(to)}`].filter(Boolean).join(' '),
    fact && `once this holds: ${factName(side, fact)}`,
    caller &&
      `when the ${caller.name} give ${caller.awards.find(({ id }) => id === after?.award)?.name ?? ''}`,
    until.length > 0 && `until a roll of ${listText(until, 'or')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function allocationNotes(game: Game, step: Step): string[] {
  if (!step.allocation) return [];
  const { rows, focusWhenAlone, noLossesWhenAlone } = step.allocation;
  const focus = `the ${sideOf(game, step)?.focus?.name ?? 'focus'}'s set`;
  const where = (to: string): string => (to === 'focus' ? focus : setName(game, to));
  return [
    `Unless every map set is in play, each point takes a die: ${rows.map(({ label, to }) => `${label} ${where(to)}`).join(', ')}` +
      (focusWhenAlone === undefined ? '.' : ` (or ${where(focusWhenAlone)}, when that is played alone).`),
    ...(noLossesWhenAlone === undefined
      ? []
      : [`Negative results are ignored with ${where(noLossesWhenAlone)} alone.`]),
  ];
}

export function stepGrid(game: Game, step: Step, options: readonly ReadingOption[] = []): Grid {
  const { dice, modifiers, rows, awards, marks, notes } = step;
  const when = whenText(game, step);
  const modified = modifiers.map((shift) => shiftText(game, step, shift)).join('; ');
  const blank = (cell: string): string => (step.kind === 'repls' && cell === '0' ? '-' : cell);
  const end = (cells: readonly string[]): string => cells.slice(-3).join(', ');
  return {
    title: step.title,
    origin: { table: fileOf(step) },
    corner: step.status ? 'Roll \\ status' : 'Roll',
    columns: step.columns,
    rows: rows.map((row) => ({ label: row.label, cells: rowCells(row, options).map(blank) })),
    notes: [
      ...(dice
        ? [`${capitalised(diceText(dice))}${when && `, ${when}`}${modified && `, modified: ${modified}`}.`]
        : []),
      ...rows.flatMap(({ label, cells, other }) =>
        other
          ? `Our copy of row ${label} is damaged. It ends ${end(cells)} or ${end(other.cells)}; a campaign can choose.`
          : [],
      ),
      ...Object.entries(marks).map(([sign, { text }]) => `${sign} ${text}`),
      ...allocationNotes(game, step),
      ...awards.flatMap(({ name, use, loss }) =>
        use === undefined ? [] : [`${name}: ${use}${loss ? ` If negative: ${loss}` : ''}`],
      ),
      ...notes.map(({ text }) => text),
    ],
  };
}

export function statusGrid(game: Game, step: Step, rule: StatusRule): Grid {
  const { columns, rows, focusBonus, instead, shifts, negativeFirst, events } = rule;
  const side = sideOf(game, step);
  const several = game.mapSets.length > 1;
  const added = [
    ...(focusBonus === undefined
      ? []
      : [`${side?.focus?.name ?? ''} on one of those sets ${signed(focusBonus)}`]),
    ...shifts.map((shift) => shiftText(game, step, shift)),
    ...(events ? ['random events as they say'] : []),
  ];
  return {
    title: `${step.title} status`,
    origin: { table: fileOf(step), part: 'status', fixedRows: true },
    corner: several ? 'Map set' : 'From',
    columns,
    rows: game.mapSets.map(({ id, name }) => ({
      key: id,
      label: several ? name : 'Base',
      cells: (rows[id] ?? []).map(String),
    })),
    notes: [
      ...(several ? ['Add the figures of the full and short-sheet sets. Partial sets give nothing.'] : []),
      ...(instead ? [`${factName(side, instead.fact)}: the base is ${instead.value}.`] : []),
      ...(added.length > 0 ? [`${capitalised(added.join('; '))}.`] : []),
      ...(negativeFirst ? ['The negative shifts come first.'] : []),
    ],
  };
}
