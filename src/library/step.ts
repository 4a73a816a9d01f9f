// The look-up of any step that a side rolls on a table.
import { situationOf } from '../campaign/state.ts';
import type { Roll } from '../kernel/dice.ts';
import { playNamed } from '../kernel/procedure.ts';
import { listText } from '../kernel/text.ts';
import { ALLOCATION } from '../ocs/steps/allocation.ts';
import { rollStep, unrolled, type Outcome } from '../ocs/steps/outcome.ts';
import { isByHand, lacksMaps, needsWeather, stepFor, type Step, type StepKind } from '../ocs/steps/step.ts';
import { stepTitle } from '../ocs/steps/words.ts';
import { setByScenario } from '../ocs/weather/roll.ts';
import { flightNamed, groundNamed, statesOf, type Conditions, type Part } from '../ocs/weather/weather.ts';
import type { ReplsInput, SupplyInput } from './inputs.ts';
import { plainRepls, plainSupply } from './plain-results.ts';
import { checkFields, FieldError, inField, readAllocation, readDice, roller } from './read-input.ts';
import type { ReplsResult, SideExplanation, SupplyResult } from './results.ts';
import type { Scope } from './scope.ts';
import { explain, readSituation, SITUATION_FIELDS, type SideSituation } from './situation.ts';
import { noRollWords, stepWords } from './step-words.ts';

const STEP_FIELDS = [...SITUATION_FIELDS, 'for', 'weather', 'flight', 'roll', 'seed'] as const;

/** The weather as it is given, or as the campaign or the scenario has it. A part that shifts the step is never guessed. */
function readConditions(asked: SideSituation, step: Step, input: Partial<SupplyInput>): Conditions {
  const { game, record, situation } = asked;
  const known =
    (record && situationOf(record, undefined, situation.turn).weather) ??
    setByScenario(game, { ...situation, zone: '' });
  const read = (part: Part, field: 'weather' | 'flight'): string => {
    const given = input[field] ?? known[part];
    const named = part === 'ground' ? groundNamed : flightNamed;
    if (given !== undefined) return inField(field, () => named(game.weather, given).id);
    const ids = statesOf(game.weather, part).map(({ id }) => id);
    if (ids.length === 1 || isByHand(step) || !needsWeather(step, part)) return ids[0] ?? '';
    const cause = `The turn's ${field} shifts ${stepTitle(game, step)}, so give it: ${listText(ids, 'or')}.`;
    throw new FieldError(field, 'needs-weather', cause);
  };
  return { ground: read('ground', 'weather'), flight: read('flight', 'flight') };
}

function lookUp(
  scope: Scope,
  kind: StepKind,
  input: Partial<ReplsInput>,
): [result: Outcome & { roll: Roll | null }, reasons: SideExplanation<null>] {
  const asked = readSituation(scope, input);
  const { game, side } = asked;
  const step = stepFor(side, kind, input.for);
  const situation = { ...asked.situation, weather: readConditions(asked, step, input) };
  const title = stepTitle(game, step);
  const given = {
    [step.id]: readDice('roll', input.roll, step.dice),
    [ALLOCATION]: readAllocation(input.allocation),
  };
  if (lacksMaps(game, step, situation)) {
    const points = Object.fromEntries(step.awards.map(({ id }) => [id, 0]));
    return [
      { ...unrolled(game, step, situation), points, roll: null },
      explain(asked, title, step, noRollWords(step)),
    ];
  }
  // A seed must give the same dice in every release, so these keys never change.
  const key = [situation.turn, side.id, step.id];
  const throwFor = roller(input.seed);
  const { result, dice } = playNamed(
    () => rollStep(game, step, situation),
    given,
    (wanted, ordinal) => throwFor(wanted.name === ALLOCATION ? [...key, ordinal] : key, wanted),
  );
  const roll = dice[step.id]?.[0] ?? null;
  const allocation = { given: given[ALLOCATION].length, used: dice[ALLOCATION]?.length ?? 0 };
  const words = stepWords({ ...asked, situation }, step, result, roll, allocation);
  return [{ ...result, roll }, explain(asked, title, step, words)];
}

export function supplyIn(scope: Scope, input: Partial<SupplyInput>): SupplyResult<null> {
  checkFields(input, STEP_FIELDS);
  const [result, reasons] = lookUp(scope, 'supply', input);
  return { ...plainSupply(result), ...reasons };
}

export function replsIn(scope: Scope, input: Partial<ReplsInput>): ReplsResult<null> {
  checkFields(input, [...STEP_FIELDS, 'allocation']);
  const [result, reasons] = lookUp(scope, 'repls', input);
  return { ...plainRepls(result), ...reasons };
}
