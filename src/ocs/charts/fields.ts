// What a chart asks of the player, as data, so that one form serves every chart.
import type { Step } from '../../kernel/explain.ts';
import { byId } from '../../kernel/lists.ts';

interface Asked {
  /** Its name in the address. */
  readonly id: string;
  readonly name: string;
  readonly hint?: string;
  /** Asked only while these earlier fields have one of these values. */
  readonly when?: Readonly<Record<string, readonly string[]>>;
}

export interface ToggleField extends Asked {
  readonly kind: 'toggle';
  /** Added to the roll when it is on. */
  readonly modifier?: number;
}

export interface NumberField extends Asked {
  readonly kind: 'number';
  readonly min: number;
  readonly max: number;
  /** `min` unless given. */
  readonly start?: number;
  readonly decimals?: boolean;
  readonly step?: number;
  /** Added to the roll for each point. */
  readonly each?: number;
}

export interface ChoiceField extends Asked {
  readonly kind: 'choice';
  /** The first is chosen at the start. */
  readonly options: readonly { readonly id: string; readonly name: string; readonly modifier?: number }[];
}

export type Field = ToggleField | NumberField | ChoiceField;

/** The player's answers. A field that is not asked reads as off, 0 or the empty text. */
export interface Answers {
  readonly asked: readonly Field[];
  /** Those of the fields that are asked, by id. */
  readonly values: Readonly<Record<string, string | number | boolean>>;
  flag(id: string): boolean;
  number(id: string): number;
  choice(id: string): string;
}

function valueOf(field: Field, text: string | undefined): string | number | boolean {
  if (field.kind === 'toggle') return text === '1';
  if (field.kind === 'choice') return (byId(field.options, text) ?? field.options[0])?.id ?? '';
  const value = text ? Number(text) : NaN;
  const good = value >= field.min && value <= field.max && (field.decimals ?? Number.isInteger(value));
  return good ? value : (field.start ?? field.min);
}

/** Reads each field from its text. A missing or impossible value gives way to the field's starting one. */
export function readAnswers(fields: readonly Field[], textOf: (id: string) => string | undefined): Answers {
  const values = new Map<string, Answers['values'][string]>();
  const choice = (id: string): string => String(values.get(id) ?? '');
  const asked: Field[] = [];
  for (const field of fields) {
    if (!Object.entries(field.when ?? {}).every(([id, wanted]) => wanted.includes(choice(id)))) continue;
    asked.push(field);
    values.set(field.id, valueOf(field, textOf(field.id)));
  }
  return {
    asked,
    values: Object.fromEntries(values),
    choice,
    flag: (id) => values.get(id) === true,
    number: (id) => Number(values.get(id) ?? 0),
  };
}

/** What the answers add to the roll. */
export function modifiersOf(answers: Answers): (Step<'modifier'> & { subject: string; value: number })[] {
  return answers.asked.flatMap((field) => {
    const option = field.kind === 'choice' ? byId(field.options, answers.choice(field.id)) : undefined;
    const value =
      field.kind === 'choice'
        ? (option?.modifier ?? 0)
        : answers.number(field.id) * ((field.kind === 'toggle' ? field.modifier : field.each) ?? 0);
    return value === 0 ? [] : [{ rule: 'modifier', subject: option?.name ?? field.name, value }];
  });
}

/** The answers in one line, without those that add nothing. */
export function answersText(answers: Answers): string {
  return answers.asked
    .flatMap((field) => {
      const value = answers.choice(field.id);
      if (field.kind === 'choice') return `${field.name}: ${byId(field.options, value)?.name ?? ''}`;
      if (field.kind === 'toggle') return answers.flag(field.id) ? field.name : [];
      return value === '0' && field.each === undefined ? [] : `${field.name}: ${value}`;
    })
    .join('; ');
}
