import type { ChartDice, ChartPlay } from '../../../campaign/charts/roll.ts';
import { TOKENS_PER_SP } from '../../../campaign/charts/words.ts';
import type { Roll } from '../../../kernel/dice.ts';
import { found } from '../../../kernel/errors.ts';
import { play, type Thrown } from '../../../kernel/procedure.ts';
import { verdictText, type Sheet, type Verdict } from '../../../ocs/charts/sheet.ts';
import type { Role } from '../../../ocs/combat/combat.ts';
import type { LoggedRoll } from '../../game/chart-log.ts';

/** What the player entered, as the log keeps it. */
export type Inputs = ChartPlay<unknown>['inputs'];

/** Who rolls against whom, by their ids, and when and where. */
interface Scene {
  readonly sides: Readonly<Record<Role, string>>;
  readonly phase?: string;
  readonly place?: string;
}

export interface Outcome extends Scene {
  readonly sheet: Sheet;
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
  scene: Scene,
  typed: readonly Roll[],
  dice: ChartDice,
): ChartPlay<Outcome> {
  const { result: verdict, throws } = play(found(sheet.procedure, 'roll'), ({ name, count }, ordinal) =>
    dice(name, count, typed[ordinal]),
  );
  const { sides, phase, place } = scene;
  const costs = (['attacker', 'defender'] as const).flatMap((role) => {
    const tokens = sheet.costs?.[role];
    return tokens ? [[sides[role], tokens / TOKENS_PER_SP] as const] : [];
  });
  return {
    value: { ...scene, sheet, verdict, throws },
    side: sides.attacker,
    ...(phase && { phase }),
    ...(place && { place }),
    title: `${sheet.title} (${sheet.situation})`,
    inputs,
    result: verdictText(sheet, verdict),
    summary: verdict.summary ?? verdict.headline,
    ...(costs.length > 0 && { costs: Object.fromEntries(costs) }),
  };
}
