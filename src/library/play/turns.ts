// Whole turns played without a turn sheet: every step that has a table is rolled, and the turn is closed.
import type { CampaignReplay } from '../../campaign/file.ts';
import { changeFacts } from '../../campaign/situation.ts';
import { openSlots, slotKeys, slotsOf } from '../../campaign/steps/slots.ts';
import {
  eventsOf,
  sidesKept,
  weatherOf,
  type Campaign,
  type CampaignCommand,
  type TurnRecord,
} from '../../campaign/state.ts';
import { diceOf, rollSlots } from '../../campaign/steps/roll.ts';
import { reworkSlot } from '../../campaign/steps/rework.ts';
import { closeTurn } from '../../campaign/turn.ts';
import { overruleWeather, zoneGroups } from '../../campaign/weather/weather.ts';
import { stepsText } from '../../campaign/words.ts';
import { InputError } from '../../kernel/errors.ts';
import { unique } from '../../kernel/lists.ts';
import { turnText } from '../../ocs/calendar.ts';
import { flightNamed, PARTS } from '../../ocs/weather/weather.ts';
import { FACTS_FIELDS, factsFor, keptSide, readFacts } from '../facts.ts';
import type { FactsInput, PlayInput } from '../inputs.ts';
import { sideIfNamed } from '../scope.ts';
import type { Steps } from './job.ts';
import { checkFields, FieldError, inField } from '../read-input.ts';
import { typedDice, WEATHER_FIELDS } from './typed-dice.ts';

const DICE_FIELDS = ['roll', 'weatherRoll', 'flightRoll', 'replRoll', 'allocation'] as const;

const together =
  (commands: readonly CampaignCommand[]): CampaignCommand =>
  (campaign, replay) =>
    commands.flatMap((command) => command(campaign, replay));

export function checkOpen({ current: { turn, closed } }: Campaign): void {
  if (!closed) return;
  throw new InputError(
    'campaign-over',
    `The campaign is over: its last turn, ${turnText(turn)}, has been played.`,
  );
}

/** Works each stale result of the open turn out again, with the same dice. */
const reworkAll = ({ state }: CampaignReplay): CampaignCommand =>
  together(slotsOf(state, state.current).map((slot) => reworkSlot(state.current.turn, slot)));

/** Changes the facts that the input names. */
export function* situating(
  from: CampaignReplay,
  input: FactsInput & Pick<PlayInput, 'side'>,
): Steps<CampaignReplay> {
  const { game, turn } = from.state.current;
  const [kept, named] = [sidesKept(from.state.current), sideIfNamed(game, input.side)];
  const changed = yield together(
    kept.map((side) =>
      changeFacts(turn, side, (before) => readFacts(game, side, factsFor(kept, named, side, input), before)),
    ),
  );
  return yield reworkAll(changed);
}

/** Overrules the flight of one zone, or of all, as a player may on a Massive Assault. The ground stands. */
export function* choosingFlight(
  { state }: CampaignReplay,
  name: string,
  only?: string,
): Steps<CampaignReplay> {
  const { game, current } = state;
  const flight = inField('flight', () => flightNamed(game.weather, name).id);
  const wanted = zoneGroups(current).flatMap((group) => {
    const zones = group.filter((zone) => zone === (only ?? zone));
    const ground = weatherOf(current, zones[0] ?? '')?.ground;
    return ground === undefined ? [] : { zones, ground, flight };
  });
  if (wanted.length === 0)
    throw new FieldError('flight', 'no-table', 'This game rolls no weather, so enter it in the app.');
  return yield reworkAll(yield overruleWeather(current.turn, wanted));
}

/** Each part that writes anything is a tap of its own, so the app can undo it. */
function* playingTurn(from: CampaignReplay, input: PlayInput): Steps<CampaignReplay> {
  const { state } = yield* situating(from, input);
  const { turn } = state.current;
  const side = keptSide(sidesKept(state.current), sideIfNamed(state.game, input.side));
  const diceFor = typedDice(state, side, input);
  if (input.flight !== undefined) {
    const rolled = yield rollSlots(turn, (slot) => (slot.step ? undefined : diceFor(slot)));
    yield* choosingFlight(rolled, input.flight);
  }
  yield rollSlots(turn, diceFor);
  return yield closeTurn(turn);
}

function spareDice(record: TurnRecord, input: PlayInput): string[] {
  const typed = eventsOf(record, 'weather').map(diceOf);
  return PARTS.filter(
    (part) => input[WEATHER_FIELDS[part]]?.length && !typed.some((dice) => dice[part]?.[0]?.typed),
  ).map(
    (part) =>
      `${part === 'ground' ? 'The ground' : 'Flight'} needs no die on ${turnText(record.turn)}, so yours was not used.`,
  );
}

function skippedSteps(campaign: Campaign, records: readonly TurnRecord[]): string[] {
  const steps = unique(records.flatMap((record) => openSlots(campaign, record).flatMap(slotKeys)));
  if (steps.length === 0) return [];
  return [
    `Skipped for want of a table: ${stepsText(campaign.game, steps)}. In the app you can enter such a result by hand.`,
  ];
}

interface Played {
  readonly state: Campaign;
  readonly records: readonly TurnRecord[];
  readonly notices: readonly string[];
}

export function* playing(from: CampaignReplay, input: PlayInput): Steps<Played> {
  checkFields(input, ['seat', 'count', 'side', 'for', 'flight', ...FACTS_FIELDS, ...DICE_FIELDS]);
  const { count = 1 } = input;
  const { turn } = from.state.current;
  if (!Number.isInteger(count) || count < 1) {
    throw new InputError('bad-number', `The number of turns must be a whole number from 1, not ${count}.`);
  }
  if (count > 1 && DICE_FIELDS.some((field) => input[field] !== undefined)) {
    throw new InputError(
      'bad-roll',
      'Typed dice are for one turn. Play that turn alone, and then the others.',
    );
  }
  if (count > 1 && input.flight !== undefined)
    throw new FieldError(
      'flight',
      'bad-input',
      'It is for one turn. Play that turn alone, and then the others.',
    );
  checkOpen(from.state);
  let after = from;
  for (let i = 0; i < count && !after.state.current.closed; i++) after = yield* playingTurn(after, input);
  const records = after.state.records.filter((record) => record.closed && record.turn >= turn);
  const notices = [
    ...records.slice(0, 1).flatMap((record) => spareDice(record, input)),
    ...skippedSteps(after.state, records),
    ...(records.length < count
      ? [`The campaign ended after ${records.length} of the ${count} turns asked for.`]
      : []),
  ];
  return { state: after.state, records, notices };
}
