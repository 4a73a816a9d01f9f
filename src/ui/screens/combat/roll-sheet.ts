import type { ChartPlay } from '../../../campaign/chart.ts';
import type { Roll } from '../../../kernel/dice.ts';
import { found } from '../../../kernel/errors.ts';
import { play, type Thrown } from '../../../kernel/procedure.ts';
import { verdictText, type Sheet, type Verdict } from '../../../ocs/charts/sheet.ts';
import { playChart } from '../../game/chart-log.ts';

/** What the player entered, as the log keeps it. */
export type Inputs = ChartPlay<unknown>['inputs'];

export interface Rolled {
  readonly verdict: Verdict;
  readonly throws: readonly Thrown[];
  readonly loggedIn?: string;
}

/** Rolls a sheet, or plays it with `typed` dice, and logs it if a campaign is open. */
export async function rollSheet(
  chart: string,
  sheet: Sheet,
  inputs: Inputs,
  typed: readonly Roll[],
): Promise<Rolled> {
  const { value, loggedIn } = await playChart(chart, (dice) => {
    const { result: verdict, throws } = play(found(sheet.procedure, 'roll'), ({ name, count }, ordinal) =>
      dice(name, count, typed[ordinal]),
    );
    return {
      value: { verdict, throws },
      title: `${sheet.title} (${sheet.situation})`,
      inputs,
      result: verdictText(sheet, verdict),
    };
  });
  return { ...value, loggedIn };
}
