import * as v from 'valibot';
import { checkBands, checkCover, parseBand } from '../../kernel/bands.ts';
import { throwTotals } from '../../kernel/procedure.ts';
import {
  checkIds,
  checkWidth,
  provenance,
  readEach,
  readTable,
  within,
  type TableSource,
} from '../../kernel/table.ts';
import type { Game } from '../game.ts';
import * as part from '../schema-parts.ts';
import {
  checkPeriods,
  checkPeriodTable,
  checkUnique,
  given,
  optionalText,
  printed,
  readings,
  text,
  whole,
} from '../schema-parts.ts';
import type { Side } from '../side.ts';
import { OPTIONS } from '../situation.ts';
import { COUNT_CELL } from './outcome.ts';
import {
  STEP_KINDS,
  type AllocationRule,
  type Award,
  type Row,
  type Shift,
  type StatusRule,
  type Step,
} from './step.ts';

/** What a step is checked against. */
export interface StepContext {
  readonly game: Pick<Game, 'turns' | 'zones' | 'mapSets' | 'weather' | 'scenarios'>;
  readonly side?: Pick<Side, 'id' | 'facts' | 'focus'>;
}

const rows = v.record(text, v.array(printed));

const shifts = v.optional(
  v.array(
    v.strictObject({
      value: whole,
      fact: optionalText,
      unless: optionalText,
      year: v.optional(whole),
      ground: optionalText,
      flight: optionalText,
      ...part.dates,
      readings,
    }),
  ),
  [],
);

const award = v.strictObject({
  id: v.optional(part.id),
  core: part.flag,
  use: optionalText,
  loss: optionalText,
  readings,
});

const schema = v.strictObject({
  ...provenance,
  kind: v.picklist(STEP_KINDS, `should be one of ${STEP_KINDS.join(', ')}`),
  title: text,
  name: optionalText,
  for: optionalText,
  when: v.optional(
    v.strictObject({
      ...part.dates,
      fact: optionalText,
      after: v.optional(v.strictObject({ step: text, award: text })),
      until: v.optional(v.array(printed), []),
      notIn: v.optional(v.array(printed), []),
      twice: optionalText,
    }),
    {},
  ),
  dice: v.optional(part.dice),
  modifiers: shifts,
  columns: v.pipe(v.array(printed), v.minLength(1, 'should name at least one column')),
  from: v.optional(v.array(part.monthOrDay)),
  rows: v.optional(rows, {}),
  otherReading: v.optional(v.strictObject({ option: v.picklist(OPTIONS), rows })),
  status: v.optional(
    v.strictObject({
      ...part.periodTable,
      focusBonus: v.optional(whole),
      instead: v.optional(v.strictObject({ fact: text, value: whole })),
      shifts,
      negativeFirst: part.flag,
      events: part.flag,
    }),
  ),
  awards: v.optional(v.record(text, award), {}),
  marks: v.optional(
    v.record(text, v.strictObject({ text, value: v.optional(whole), gives: optionalText, ...part.dates })),
    {},
  ),
  allocation: v.optional(
    v.strictObject({
      rows: v.record(text, text),
      focusWhenAlone: optionalText,
      noLossesWhenAlone: optionalText,
    }),
  ),
  notes: v.optional(v.array(v.union([text, v.strictObject({ text, when: text })])), []),
  uncountedReadings: readings,
});

type Source = v.InferOutput<typeof schema>;

const rising = <T extends { min: number | null }>(bands: T[]): T[] =>
  bands.sort((a, b) => (a.min ?? -Infinity) - (b.min ?? -Infinity));

function checkCells({ kind, columns, marks }: Source, cells: readonly string[]): void {
  checkWidth(cells, columns.length);
  if (kind === 'extra') return;
  readEach(cells, (cell, i) =>
    within(`column ${columns[i] ?? ''}`, () => {
      const [, count, signs = ''] = COUNT_CELL.exec(cell) ?? [];
      if (count === undefined) throw new Error(`"${cell}" is not a number, Y or a dash`);
      if (kind === 'supply' && Number(count) < 0) throw new Error(`${cell} SP is less than none`);
      if (kind === 'repls' && count.includes('.')) throw new Error(`${cell} is not a whole number`);
      const unknown = Array.from(signs).find((sign) => !(sign in marks));
      if (unknown) throw new Error(`"${unknown}" is not among the table's marks`);
    }),
  );
}

function readRows(table: Source): Row[] {
  const { dice, otherReading } = table;
  const read = readEach(Object.entries(table.rows), ([label, cells]) =>
    within(`row ${label}`, () => {
      const other = otherReading?.rows[label];
      for (const row of given([cells, other])) checkCells(table, row);
      const band = dice ? parseBand(label) : { label, min: null, max: null };
      return { ...band, cells, ...(other && { other: { option: otherReading.option, cells: other } }) };
    }),
  );
  const labels = read.map(({ label }) => ({ id: label }));
  checkIds([...Object.keys(otherReading?.rows ?? {}), ...table.when.until], labels, 'row');
  within('rows', () => {
    if (!dice && read.length > 1) throw new Error('there are several, so the table needs "dice"');
    if (dice && read.length > 0)
      checkCover(
        read,
        [...throwTotals(dice).keys()].sort((a, b) => a - b),
      );
    // Only a modifier reaches beyond the dice.
    const ends = read.flatMap(({ min, max }) => given([min ?? undefined, max ?? undefined]));
    if (ends.length > 0 && !dice?.die)
      checkBands(read, Math.max(-99, Math.min(...ends)), Math.min(99, Math.max(...ends)));
  });
  return rising(read);
}

const idOf = (head: string): string =>
  head
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '') || 'points';

/** The columns first, in their order. An extra roll's awards only explain the words of its cells. */
function readAwards(table: Source): Award[] {
  const { kind, columns, awards, status, from } = table;
  if (kind === 'repls' && (status ?? from))
    throw new Error('a repl table has one column for each kind of point');
  const heads = kind === 'extra' ? [] : (status ?? from) ? ['SP'] : columns;
  const read = [...heads, ...Object.keys(awards).filter((name) => !heads.includes(name))].map((name, i) => {
    const { id = idOf(name), ...details } = awards[name] ?? { core: false, readings: [] };
    const flag = Object.values(table.rows).some((cells) => cells[i] === 'Y');
    return { id, name, flag, ...details };
  });
  checkUnique(read, 'column');
  checkIds(given(Object.values(table.marks).map(({ gives }) => gives)), read, 'award');
  return read;
}

function checkShifts(all: readonly Shift[], { game, side }: StepContext): void {
  checkIds(given(all.flatMap(({ fact, unless }) => [fact, unless])), side?.facts ?? [], 'fact');
  checkIds(given(all.map(({ ground }) => ground)), game.weather.grounds, 'ground');
  checkIds(given(all.map(({ flight }) => flight)), game.weather.flights, 'flight');
}

function readStatus(
  rule: NonNullable<Source['status']>,
  columns: readonly string[],
  context: StepContext,
): StatusRule {
  const bands = within('columns', () => {
    const read = columns.map(parseBand);
    const ends = read.map(({ min, max }) => min ?? max ?? 0);
    if (ends.some((end, i) => end <= (ends[i - 1] ?? -Infinity)))
      throw new Error('they should rise from left to right');
    checkBands(read, Math.max(-99, ends[0] ?? 0), Math.min(999, ends.at(-1) ?? 0));
    return read;
  });
  within('status', () => {
    checkPeriodTable(context.game, rule);
    checkShifts(rule.shifts, context);
  });
  return { ...rule, bands };
}

function readAllocation(
  rule: NonNullable<Source['allocation']>,
  { game, side }: StepContext,
): AllocationRule {
  const bands = rising(Object.entries(rule.rows).map(([label, to]) => ({ ...parseBand(label), to })));
  checkBands(bands, 1, 6);
  checkIds(Object.values(rule.rows), [...game.mapSets, ...(side?.focus ? [{ id: 'focus' }] : [])], 'map set');
  checkIds(given([rule.focusWhenAlone, rule.noLossesWhenAlone]), game.mapSets, 'map set');
  return { ...rule, rows: bands };
}

export function readStep(id: string, source: TableSource, context: StepContext): Step {
  const { game, side } = context;
  return readTable(source, schema, (table) => {
    const { otherReading, status, allocation, for: whose, name = table.kind, ...plain } = table;
    const { when, columns, from } = table;
    const notes = table.notes.map((note) => (typeof note === 'string' ? { text: note } : note));
    const facts = [
      when.fact,
      when.twice,
      status?.instead?.fact,
      ...notes.map((note) => ('when' in note ? note.when : undefined)),
    ];
    const read = readRows({ ...table, otherReading });
    checkIds(given(facts), side?.facts ?? [], 'fact');
    checkIds(when.notIn, game.scenarios, 'scenario');
    checkShifts(table.modifiers, context);
    if (from) checkPeriods(game, { columns, from });
    return {
      ...plain,
      id,
      name,
      table: side ? `${side.id}-${id}` : id,
      ...(side && { side: side.id }),
      ...(whose !== undefined && { for: { id: idOf(whose), name: whose } }),
      ...(status && { status: readStatus(status, columns, context) }),
      ...(allocation && { allocation: within('allocation', () => readAllocation(allocation, context)) }),
      rows: read,
      awards: readAwards(table),
      notes,
    };
  });
}

/** Throws unless each step that waits for another comes after it, and that one has such an award. */
export function checkOrder(steps: readonly Step[]): void {
  checkUnique(steps, 'step');
  readEach(steps, ({ id, when: { after } }, i) =>
    within(`step ${id}`, () => {
      if (!after) return;
      checkIds([after.step], steps.slice(0, i), 'earlier step');
      checkIds([after.award], steps.find((step) => step.id === after.step)?.awards ?? [], 'award');
    }),
  );
}
