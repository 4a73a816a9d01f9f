import { knownIn, planFor, rollerNamed } from '../../campaign/forecast/plan.ts';
import type { Grid } from '../../kernel/explain.ts';
import { sameJson } from '../../kernel/hash.ts';
import { percent } from '../../kernel/text.ts';
import type { SituationInput } from '../../library/inputs.ts';
import { inField } from '../../library/read-input.ts';
import { readSituation } from '../../library/situation.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { forecast, type Forecast } from '../../ocs/forecast/forecast.ts';
import { forecastData } from '../../ocs/forecast/plain.ts';
import {
  extraGrid,
  noForecastText,
  noOddsText,
  replsForecastGrid,
  replsTitle,
  supplyNotes,
} from '../../ocs/forecast/step-words.ts';
import { chanceOfAtLeast, MAX_WANTED } from '../../ocs/forecast/supply.ts';
import { answersGrid, noWeatherText } from '../../ocs/forecast/weather-words.ts';
import {
  bandText,
  decimal,
  forecastCautions,
  premisesText,
  spanText,
  changeDateText,
  changeText,
} from '../../ocs/forecast/words.ts';
import { seedFlag, turnFlag, wholeNumberFlag } from '../flags.ts';
import { lookUp } from '../game-flags.ts';
import { answer, type DefineCommand } from '../io.ts';
import { addSituationFlags, forFlag, inputOf, type Flags } from '../situation-flags.ts';

interface Input extends SituationInput {
  readonly to: Turn;
  readonly for?: string;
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
  lines.length === 0 ? [] : ['', title, ...lines.map((line) => line && `  ${line}`)];

function supplyLines(ahead: Forecast, atLeast: number | undefined): string[] {
  const { supply } = ahead;
  if (!supply) return section('Supply', [noForecastText(ahead, 'supply')]);
  return section(`Rolled supply: ${decimal(supply.mean)} SP expected`, [
    `10-90% band: ${bandText(supply)} SP.`,
    ...(atLeast === undefined
      ? []
      : [`At least ${atLeast} SP: ${percent(chanceOfAtLeast(supply, atLeast))}.`]),
    ...supplyNotes(ahead, supply),
  ]);
}

function forecastLines(ahead: Forecast, atLeast: number | undefined): string[] {
  const { game, plan, repls, extras, weather, timeline } = ahead;
  const { changes, nextFall } = timeline;
  const listed = nextFall && !changes.includes(nextFall) ? [...changes, nextFall] : changes;
  return [
    `${(plan.whose ?? plan.side).name} forecast, ${spanText(plan)}`,
    `  ${premisesText(game, plan)}`,
    ...forecastCautions(game, plan).map((caution) => `  Note: ${caution}`),
    ...supplyLines(ahead, atLeast),
    ...section(
      'Changes ahead',
      listed.map((one) => `${changeDateText(one)}: ${changeText(game, plan.side, one)}`),
    ),
    ...section(
      replsTitle(ahead),
      repls ? gridLines(replsForecastGrid(ahead, repls)) : [noForecastText(ahead, 'repls')],
    ),
    ...section(
      'Other rolls',
      extras.flatMap((extra, i) => [
        ...(i > 0 ? [''] : []),
        ...(extra.results.length > 0 ? gridLines(extraGrid(ahead, extra)) : [noOddsText(ahead, extra.step)]),
      ]),
    ),
    ...section('Weather', weather ? gridLines(answersGrid(game, plan, weather)) : [noWeatherText(game)]),
  ];
}

export const define: DefineCommand = lookUp((command, io, scope) => {
  addSituationFlags(command, scope)
    .description('give the exact odds of supply, repls and weather over a range of turns')
    .addOption(forFlag())
    .addOption(turnFlag(scope.game, '--to', 'the last turn of the range').makeOptionMandatory())
    .addOption(
      wholeNumberFlag('--at-least', 'also give the chance of rolling this many SPs or more', 0, MAX_WANTED),
    )
    .addOption(seedFlag().hideHelp())
    .action((flags: Flags<Input>) => {
      const { to: last, atLeast, for: name, ...input } = inputOf<Input>(scope.game, flags);
      const { game, side, facts, situation } = readSituation(scope, input);
      const { turn: first, maps, options, scenario } = situation;
      const { campaign } = scope;
      const { maps: played, scenario: own } = campaign?.current.settings ?? {};
      const isNow = campaign?.current.turn === first && sameJson([maps, scenario], [played, own]);
      const known = isNow ? knownIn(campaign, side) : undefined;
      const whose = name === undefined ? undefined : inField('for', () => rollerNamed(side, name));
      const ahead = forecast(
        game,
        planFor(game, { side, whose, first, last, maps, options, scenario, facts, known }),
      );
      answer(io, flags, forecastData(ahead, atLeast), () => forecastLines(ahead, atLeast));
    });
});
