// A series chart's words, laid out for the terminal.
import { rollText } from '../kernel/dice.ts';
import type { Thrown } from '../kernel/procedure.ts';
import { percent } from '../kernel/text.ts';
import type { Chance, Sheet, Verdict, WorkingLine } from '../ocs/charts/sheet.ts';

function columns(lines: readonly WorkingLine[]): string[] {
  const width = Math.max(...lines.map(({ label }) => label.length));
  return lines.map(({ label, value }) => `  ${label.padEnd(width)}  ${value}`);
}

const chanceLines = (chances: readonly Chance[]): string[] =>
  columns(chances.map(({ label, probability }) => ({ label, value: percent(probability).padStart(4) })));

const unconfirmed = (doubts: readonly string[]): string[] => doubts.map((doubt) => `Unconfirmed: ${doubt}`);

/** The chances, before any roll. */
export function oddsLines(sheet: Sheet): string[] {
  return [
    `${sheet.title} at ${sheet.headline}`,
    ...sheet.details,
    ...chanceLines(sheet.key),
    ...sheet.lists.flatMap(({ title, chances, note }) => [
      '',
      title,
      ...chanceLines(chances),
      ...(note ? [note] : []),
    ]),
    ...unconfirmed(sheet.doubts),
  ];
}

/** The result first, and then its working. */
export function verdictLines(sheet: Sheet, verdict: Verdict, throws: readonly Thrown[]): string[] {
  const dice = throws.map(({ name, roll }) => ({ label: `Dice for ${name}`, value: rollText(roll) }));
  return [
    `${sheet.title}: ${verdict.headline}`,
    ...verdict.sentences,
    ...(verdict.reminders ?? []),
    '',
    sheet.situation,
    ...columns([...sheet.working, ...dice, ...verdict.working]),
    ...unconfirmed(sheet.doubts),
  ];
}
