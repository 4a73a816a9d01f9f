import { FACES } from '../../kernel/dice.ts';
import type { Grid } from '../../kernel/explain.ts';
import { clamp, sum } from '../../kernel/lists.ts';
import { plural } from '../../kernel/text.ts';
import { bandText, decimal } from '../../ocs/forecast/words.ts';
import type { Faces } from './faces.ts';
import type { Measure } from './measure.ts';
import type { StepLuck } from './steps.ts';

/** `37th`. It stays from the 1st to the 99th. */
export function percentileText({ percentile }: Pick<Measure, 'percentile'>): string {
  const rank = clamp(Math.round(percentile * 100), 1, 99);
  const endings: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
  return `${rank}${endings[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)] ?? 'th'}`;
}

/** Where the total lies against the 10-90% band. */
export function verdictText({ actual, low, high }: Measure): string {
  return actual < low
    ? 'below the usual range'
    : actual > high
      ? 'above the usual range'
      : 'in the usual range';
}

/** `112 SP from 9 rolls; expected 118.5, usually 108 to 128.` */
export function measureText(measure: Measure, unit: string): string {
  const { actual, rolls, mean } = measure;
  return `${actual} ${unit} from ${plural(rolls, 'roll')}; expected ${decimal(mean)}, usually ${bandText(measure)}.`;
}

export function overruledText(count: number): string {
  return count === 0 ? '' : `${plural(count, 'overruled result is', 'overruled results are')} left out.`;
}

export function partsLuckGrid(title: string, { step, parts }: StepLuck): Grid {
  return {
    title,
    corner: step.kind === 'repls' ? 'Repl' : 'Result',
    columns: ['Got', 'Expected', '10-90%', 'Percentile'],
    rows: parts.map((one) => ({
      label: one.name,
      cells: [String(one.actual), decimal(one.mean), bandText(one), percentileText(one)],
    })),
  };
}

export function facesText({ counts, expected, totalsOnly }: Faces): string {
  const dice = `${plural(sum(counts), 'die', 'dice')} in the log; each face is expected ${decimal(expected.mean)} times, usually ${bandText(expected)}.`;
  return totalsOnly === 0
    ? dice
    : `${dice} ${plural(totalsOnly, 'roll typed as a total is', 'rolls typed as totals are')} left out.`;
}

export function facesGrid({ counts, expected }: Faces): Grid {
  return {
    title: 'Faces rolled',
    corner: 'Face',
    columns: ['Rolled', 'Expected'],
    rows: FACES.map((face, i) => ({
      label: String(face),
      cells: [String(counts[i] ?? 0), decimal(expected.mean)],
    })),
  };
}
