// Whole turns played without a turn sheet: every step that has a table is rolled, and the turn is closed.
import type { CampaignReplay } from '../../campaign/file.ts';
import { changeFacts } from '../../campaign/situation.ts';
import { openSlots, slotKeys, slotsOf } from '../../campaign/slots.ts';
import {
  eventsOf,
  sidesKept,
  type Campaign,
  type CampaignCommand,
  type TurnRecord,
} from '../../campaign/state.ts';
import { diceOf, reworkSlot, rollSlots } from '../../campaign/steps.ts';
import { closeTurn } from '../../campaign/turn.ts';
import { stepsText } from '../../campaign/words.ts';
import { InputError } from '../../kernel/errors.ts';
import { unique } from '../../kernel/lists.ts';
import { turnText } from '../../ocs/calendar.ts';
import { PARTS } from '../../ocs/weather/weather.ts';
import { FACTS_FIELDS, factsFor, keptSide, readFacts } from '../facts.ts';
import type { FactsInput, PlayInput } from '../inputs.ts';
import { sideIfNamed } from '../scope.ts';
import type { Steps } from './job.ts';
import { checkFields } from '../read-input.ts';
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

/** Changes the facts that the input names. A result that is then stale is worked out again with the same dice. */
export function* situating(
  from: CampaignReplay,
  input: FactsInput & Pick<PlayInput, 'side'>,
): Steps<CampaignReplay> {
  const { game, turn } = from.state.current;
  const [kept, named] = [sidesKept(from.state.current), sideIfNamed(game, input.side)];
  const { state } = yield together(
    kept.map((side) =>
      changeFacts(turn, side, (before) => readFacts(game, side, factsFor(kept, named, side, input), before)),
    ),
  );
  return yield together(slotsOf(state, state.current).map((slot) => reworkSlot(turn, slot)));
}

/** Each part that writes anything is a tap of its own, so the app can undo it. */
function* playingTurn(from: CampaignReplay, input: PlayInput): Steps<CampaignReplay> {
  const { state } = yield* situating(from, input);
  const { turn } = state.current;
  yield rollSlots(
    turn,
    typedDice(state, keptSide(sidesKept(state.current), sideIfNamed(state.game, input.side)), input),
  );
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
  checkFields(input, ['seat', 'count', 'side', 'for', ...FACTS_FIELDS, ...DICE_FIELDS]);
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
