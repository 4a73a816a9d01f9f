import { planFor } from '../../campaign/plan.ts';
import { rules } from '../../data/rules.ts';
import type { Grid } from '../../kernel/explain.ts';
import { percent } from '../../kernel/text.ts';
import type { SituationInput } from '../../library/inputs.ts';
import { readFacts, readSituation } from '../../library/situation.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { forecast, type Forecast } from '../../ocs/forecast/forecast.ts';
import { forecastData } from '../../ocs/forecast/plain.ts';
import { chanceOfAtLeast, MAX_WANTED } from '../../ocs/forecast/supply.ts';
import { answersGrid } from '../../ocs/forecast/weather-words.ts';
import {
  bandText,
  decimal,
  forecastCautions,
  premisesText,
  replsForecastGrid,
  spanText,
  stepDateText,
  stepText,
  supplyNotes,
} from '../../ocs/forecast/words.ts';
import { seedFlag, turnFlag, wholeNumberFlag } from '../flags.ts';
import { answer, type DefineCommand } from '../io.ts';
import { addSituationFlags, inputOf, type Flags } from '../situation-flags.ts';

const { game } = rules;

interface Input extends SituationInput {
  readonly to: Turn;
  readonly atLeast?: number;
}

function gridLines({ corner, columns, rows, notes = [] }: Grid): string[] {
  const lines = [[corner, ...columns], ...rows.map(({ label, cells }) => [label, ...cells])];
  const width = (i: number): number => Math.max(...lines.map((cells) => cells[i]?.length ?? 0));
  const padded = lines.map((cells) =>
    cells.map((cell, i) => (i === 0 ? cell.padEnd(width(i)) : cell.padStart(width(i)))),
  );
  return [...padded.map((cells) => cells.join('  ')), ...notes];
}

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [] : ['', title, ...lines.map((line) => `  ${line}`)];

function forecastLines(ahead: Forecast, atLeast: number | undefined): string[] {
  const { plan, supply, timeline } = ahead;
  const { steps, nextFall } = timeline;
  const listed = nextFall && !steps.includes(nextFall) ? [...steps, nextFall] : steps;
  return [
    `${plan.side.name} forecast, ${spanText(plan)}`,
    `  ${premisesText(game, plan)}`,
    ...forecastCautions(game, plan).map((caution) => `  Note: ${caution}`),
    ...section(`Rolled supply: ${decimal(supply.mean)} SP expected`, [
      `10-90% band: ${bandText(supply)} SP.`,
      ...(atLeast === undefined
        ? []
        : [`At least ${atLeast} SP: ${percent(chanceOfAtLeast(supply, atLeast))}.`]),
      ...supplyNotes(ahead),
    ]),
    ...section(
      'Changes ahead',
      listed.map((step) => `${stepDateText(step)}: ${stepText(game, plan.side, step)}`),
    ),
    ...section('Repls after allocation', gridLines(replsForecastGrid(game, ahead))),
    ...section('Weather', gridLines(answersGrid(game, ahead))),
  ];
}

export const define: DefineCommand = (command, io) => {
  addSituationFlags(command)
    .description('give the exact odds of supply, repls and weather over a range of turns')
    .addOption(turnFlag('--to', 'the last turn of the range').makeOptionMandatory())
    .addOption(
      wholeNumberFlag('--at-least', 'also give the chance of rolling this many SPs or more', 0, MAX_WANTED),
    )
    .addOption(seedFlag().hideHelp())
    .action((flags: Flags<Input>) => {
      const input = inputOf<Input>(flags);
      const { side, situation } = readSituation(input);
      const { turn: first, maps, options } = situation;
      const facts = readFacts(side, input);
      const ahead = forecast(rules, planFor(game, { side, first, last: input.to, maps, options, facts }));
      answer(io, flags, forecastData(game, ahead, input.atLeast), () => forecastLines(ahead, input.atLeast));
    });
};
