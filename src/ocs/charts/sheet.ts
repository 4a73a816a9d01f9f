// A chart in words, for page, terminal and log alike.
import { chanceOf, mapOutcomes, type Distribution } from '../../kernel/distribution.ts';
import type { Cell, Grid } from '../../kernel/explain.ts';
import type { Procedure } from '../../kernel/procedure.ts';
import type { Role } from '../combat/combat.ts';
import type { Answers, Field } from './fields.ts';

export interface WorkingLine {
  readonly label: string;
  readonly value: string | number;
}

export interface Chance {
  readonly label: string;
  readonly probability: number;
}

/** What the dice came to. */
export interface Verdict {
  readonly headline: string;
  /** The whole roll in a few words, where the headline alone does not say enough. */
  readonly summary?: string;
  /** Who may lose a step by it. Whoever rolls counts as the attacker. */
  readonly hurts?: readonly Role[];
  readonly sentences: readonly string[];
  /** Standing rules that may bear on it. They are shown, and not logged. */
  readonly reminders?: readonly string[];
  readonly working: readonly WorkingLine[];
  readonly cells: readonly Cell[];
}

/** One situation on one chart, before the roll. */
export interface Sheet {
  readonly title: string;
  /** The inputs in one line. */
  readonly situation: string;
  readonly headline: string;
  readonly details: readonly string[];
  /** Why the rules do not allow what was entered. It can still be rolled. */
  readonly warning?: string;
  /** The tokens that each side pays. Absent if it is free, and empty if only the players know. */
  readonly costs?: Readonly<Partial<Record<Role, number>>>;
  /** The few chances that a player decides by. */
  readonly key: readonly Chance[];
  readonly lists: readonly {
    readonly title: string;
    readonly chances: readonly Chance[];
    readonly note?: string;
  }[];
  readonly working: readonly WorkingLine[];
  /** The unconfirmed readings that it, or any of its results, leans on. */
  readonly doubts: readonly string[];
  readonly tables: readonly { readonly id: string; readonly grid: Grid; readonly column?: string }[];
  /** Absent when there is nothing to roll. */
  readonly procedure?: Procedure<Verdict>;
}

/** A chart whose questions fit a plain form. */
export interface Chart {
  readonly id: string;
  readonly name: string;
  readonly rule: string;
  readonly use: string;
  readonly fields: readonly Field[];
  readonly sheet: (answers: Answers) => Sheet;
}

export const SOURCE_NOTE =
  'These charts follow OCS series rules 4.3 (Multi-Man Publishing). They come from cross-checked transcriptions, not from the printed charts.';

/** The chance of each label, in the order in which the dice first reach it. */
export const chancesBy = <T>(outcomes: Distribution<T>, labelOf: (outcome: T) => string): Chance[] =>
  [...mapOutcomes(outcomes, labelOf)].map(([label, probability]) => ({ label, probability }));

export const chanceWhere = <T>(
  outcomes: Distribution<T>,
  label: string,
  test: (outcome: T) => boolean,
): Chance => ({ label, probability: chanceOf(outcomes, test) });

/** A result in one paragraph, for the log. */
export function verdictText(sheet: Sheet, { headline, sentences, working }: Verdict): string {
  const read = working.map(({ label, value }) => `${label}: ${value}`).join('; ');
  const doubts = sheet.doubts.map((doubt) => `Unconfirmed: ${doubt}`);
  return [
    `${headline}.`,
    ...sentences,
    ...(read ? [`(${read})`] : []),
    ...doubts,
    ...(sheet.warning ? [sheet.warning] : []),
  ].join(' ');
}
