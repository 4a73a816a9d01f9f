import type { ChartDice, ChartPlay } from '../../../campaign/chart.ts';
import type { Roll } from '../../../kernel/dice.ts';
import { found } from '../../../kernel/errors.ts';
import { play, type Thrown } from '../../../kernel/procedure.ts';
import { verdictText, type Sheet, type Verdict } from '../../../ocs/charts/sheet.ts';
import type { LoggedRoll } from '../../game/chart-log.ts';

/** What the player entered, as the log keeps it. */
export type Inputs = ChartPlay<unknown>['inputs'];

export interface Rolled {
  readonly verdict: Verdict;
  readonly throws: readonly Thrown[];
  /** The name of the campaign whose log holds it. */
  readonly loggedIn?: string;
  readonly logged?: LoggedRoll;
}

/** Plays a sheet with `dice`, or with the `typed` ones, and words it for the log. */
export function playSheet(
  sheet: Sheet,
  inputs: Inputs,
  typed: readonly Roll[],
  dice: ChartDice,
): ChartPlay<Rolled> {
  const { result: verdict, throws } = play(found(sheet.procedure, 'roll'), ({ name, count }, ordinal) =>
    dice(name, count, typed[ordinal]),
  );
  return {
    value: { verdict, throws },
    title: `${sheet.title} (${sheet.situation})`,
    inputs,
    result: verdictText(sheet, verdict),
  };
}
