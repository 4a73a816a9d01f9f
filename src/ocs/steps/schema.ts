// Reads a step's table, and checks it against its game and side.
import { checkBands, parseBand } from '../../kernel/bands.ts';
import { checkIds, readEach, readTable, within, type TableSource } from '../../kernel/table.ts';
import type { Game } from '../game.ts';
import { checkPeriods, checkPeriodTable, checkSpans, checkUnique, given } from '../schema-parts.ts';
import type { Side } from '../side.ts';
import { hasWeather } from '../weather/weather.ts';
import { ALLOCATION } from './allocation.ts';
import { idOf, readAwards, readRows, rising } from './read-rows.ts';
import { stepShape, type StepSource } from './shape.ts';
import type { AllocationRule, Shift, StatusRule, Step } from './step.ts';

/** What a step is checked against. */
export interface StepContext {
  readonly game: Pick<Game, 'turns' | 'zones' | 'mapSets' | 'weather' | 'scenarios'>;
  readonly side?: Pick<Side, 'id' | 'facts' | 'focus'>;
}

function checkShifts(all: readonly Shift[], { game, side }: StepContext): void {
  checkIds(given(all.flatMap(({ fact, unless }) => [fact, unless])), side?.facts ?? [], 'fact');
  checkSpans(all);
  if (!hasWeather(game.weather) && all.some(({ ground, flight }) => ground ?? flight)) {
    throw new Error('a shift names the weather, but this game has none');
  }
  checkIds(given(all.map(({ ground }) => ground)), game.weather.grounds, 'ground');
  checkIds(given(all.map(({ flight }) => flight)), game.weather.flights, 'flight');
}

function readStatus(
  rule: NonNullable<StepSource['status']>,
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
  rule: NonNullable<StepSource['allocation']>,
  { game, side }: StepContext,
): AllocationRule {
  const bands = rising(Object.entries(rule.rows).map(([label, to]) => ({ ...parseBand(label), to })));
  checkBands(bands, 1, 6);
  checkIds(Object.values(rule.rows), [...game.mapSets, ...(side?.focus ? [{ id: 'focus' }] : [])], 'map set');
  checkIds(given([rule.focusWhenAlone, rule.noLossesWhenAlone]), game.mapSets, 'map set');
  return { ...rule, rows: bands };
}

/** The campaign's other rolls go by these names. */
const RESERVED = [ALLOCATION, 'initiative', 'weather'];

/** Throws if the table has parts that do not go together. */
function checkKind({ kind, columns, status, from, allocation }: StepSource): void {
  if (status && from) throw new Error('either "status" or "from" picks the column, not both');
  if (kind === 'repls' && (status ?? from))
    throw new Error('a repl table has one column for each kind of point');
  if (kind === 'extra' && !(status ?? from) && columns.length > 1) {
    throw new Error('there are several columns, so "status" or "from" must pick one');
  }
  if (kind !== 'repls' && allocation) throw new Error('only repls can have "allocation"');
}

export function readStep(id: string, source: TableSource, context: StepContext): Step {
  const { game, side } = context;
  return readTable(source, stepShape, (table) => {
    const { otherReading, status, allocation, for: whose, name = table.kind, ...plain } = table;
    const { when, columns, from } = table;
    const notes = table.notes.map((note) => (typeof note === 'string' ? { text: note } : note));
    const facts = [
      when.fact,
      when.twice,
      status?.instead?.fact,
      ...notes.map((note) => ('when' in note ? note.when : undefined)),
    ];
    if (RESERVED.includes(id)) throw new Error(`"${id}" is a reserved word`);
    checkKind(table);
    within('when', () => checkSpans([when]));
    within('marks', () => checkSpans(Object.values(table.marks)));
    const read = readRows({ ...table, otherReading });
    checkIds(given(facts), side?.facts ?? [], 'fact');
    checkIds(when.notIn, game.scenarios, 'scenario');
    within('modifiers', () => checkShifts(table.modifiers, context));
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
