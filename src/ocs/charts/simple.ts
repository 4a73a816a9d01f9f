// The charts that are a few modifiers and a table. Everything that tells them apart is in their files.
import { inBand, parseBand } from '../../kernel/bands.ts';
import type { Cell, Explained } from '../../kernel/explain.ts';
import { byId, range, sum } from '../../kernel/lists.ts';
import type { Rolling } from '../../kernel/procedure.ts';
import { modifiersOf, type Answers, type Field } from './fields.ts';
import { readCell, type RollTable } from './roll-table.ts';

/** One more die, thrown after some results. */
export interface SecondDie {
  readonly name: string;
  readonly after: readonly string[];
  readonly table: RollTable;
  /** The row whose chance is shown beside each result. */
  readonly chance?: { readonly faces: string; readonly name: string };
}

/** How an entry is read: as a sentence, as a share of supply and transport, or as damage to a facility. */
export type Effect =
  | {
      readonly kind: 'words';
      readonly results: Readonly<Record<string, string>>;
      readonly second?: SecondDie;
    }
  | { readonly kind: 'share'; readonly taken: string; readonly rest: readonly string[] }
  | {
      readonly kind: 'facility';
      readonly costs: readonly number[];
      readonly lowestBaseLevel: number;
      readonly maxPortHits: number;
    };

export interface SimpleChart extends RollTable {
  readonly rule: string;
  /** When and how the chart is used. */
  readonly use: string;
  readonly unconfirmed?: string;
  readonly dice: number;
  readonly fields: readonly Field[];
  /** The field that picks the column: a choice by its place, a number by the column's range. */
  readonly columnBy?: string;
  readonly effect: Effect;
}

export interface SimpleResult {
  readonly modifiedRoll: number;
  readonly code: string;
  readonly cell: Cell;
  readonly second?: { readonly code: string; readonly cell: Cell };
  /** For each aircraft at a barraged base that had to roll, whether it loses a step. */
  readonly aircraftHit: readonly boolean[];
}

export const FACILITY_CODE = /^(?:-|(\d)?(\*)?\((\d)\))$/;

/** Reads an entry such as `1*(5)`. */
export function facilityDamage(code: string): { hits: number; trainbusting: boolean; aircraftOn?: number } {
  const [, hits = 0, star, die] = FACILITY_CODE.exec(code) ?? [];
  return { hits: Number(hits), trainbusting: star !== undefined, aircraftOn: die ? Number(die) : undefined };
}

/** The part of `amount` that an entry such as `25%` takes, to the nearest whole. */
export const shareOf = (amount: number, code: string): number => Math.round((amount * parseInt(code)) / 100);

export function simpleColumn(chart: SimpleChart, answers: Answers): number {
  const field = byId(chart.fields, chart.columnBy);
  if (!field) return 0;
  if (field.kind === 'choice') return field.options.findIndex(({ id }) => id === answers.choice(field.id));
  return chart.columns.findIndex((label) => inBand(parseBand(label), answers.number(field.id)));
}

export function simpleModifier(answers: Answers): Explained<number, 'modifier'> {
  const steps = modifiersOf(answers);
  return { value: sum(steps.map(({ value }) => value)), steps, readings: [] };
}

/** The table and its second die. This is all that the odds depend on. */
export function* rollTable(chart: SimpleChart, answers: Answers): Rolling<SimpleResult> {
  const roll = yield { name: chart.title.toLowerCase(), count: chart.dice };
  const modifiedRoll = roll + simpleModifier(answers).value;
  const first = {
    modifiedRoll,
    ...readCell(chart, modifiedRoll, simpleColumn(chart, answers)),
    aircraftHit: [],
  };
  const second = chart.effect.kind === 'words' ? chart.effect.second : undefined;
  if (!second?.after.includes(first.code)) return first;
  return { ...first, second: readCell(second.table, yield { name: second.name, count: 1 }, 0) };
}

/** The table, and then a die for each aircraft that a facility result reaches. */
export function* rollSimple(chart: SimpleChart, answers: Answers): Rolling<SimpleResult> {
  const result = yield* rollTable(chart, answers);
  const needed = chart.effect.kind === 'facility' ? facilityDamage(result.code).aircraftOn : undefined;
  if (needed === undefined) return result;
  const aircraftHit: boolean[] = [];
  for (const place of range(1, answers.number('aircraft'))) {
    aircraftHit.push((yield { name: `aircraft ${place}`, count: 1 }) >= needed);
  }
  return { ...result, aircraftHit };
}
