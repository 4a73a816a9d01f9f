// Whole turns played without a turn sheet: every step that has a table is rolled, and the turn is closed.
import type { CampaignReplay } from '../campaign/file.ts';
import { campaignKind } from '../campaign/kind.ts';
import { changeFacts } from '../campaign/situation.ts';
import { openSlots, slotKeys, slotsOf } from '../campaign/slots.ts';
import {
  eventsOf,
  sidesKept,
  type Campaign,
  type CampaignCommand,
  type TurnRecord,
} from '../campaign/state.ts';
import { diceOf, reworkSlot, rollSlots } from '../campaign/steps.ts';
import { closeTurn } from '../campaign/turn.ts';
import { stepsText } from '../campaign/words.ts';
import { InputError } from '../kernel/errors.ts';
import { unique } from '../kernel/lists.ts';
import { run } from '../kernel/replay.ts';
import { turnText } from '../ocs/calendar.ts';
import { sideNamed } from '../ocs/game.ts';
import { PARTS } from '../ocs/weather/weather.ts';
import { FACTS_FIELDS, factsFor, keptSide, readFacts } from './facts.ts';
import type { PlayInput } from './inputs.ts';
import { checkFields } from './read-input.ts';
import { typedDice, WEATHER_FIELDS } from './typed-dice.ts';

const DICE_FIELDS = ['roll', 'weatherRoll', 'flightRoll', 'replRoll', 'allocation'] as const;

const together =
  (commands: readonly CampaignCommand[]): CampaignCommand =>
  (campaign, replay) =>
    commands.flatMap((command) => command(campaign, replay));

/** Each part that writes anything is a tap of its own, so the app can undo it. */
function playTurn(from: CampaignReplay, input: PlayInput): CampaignReplay {
  const { current } = from.state;
  const { game, turn } = current;
  const kept = sidesKept(current);
  const named = input.side === undefined ? undefined : sideNamed(game, input.side);
  const taps: ((campaign: Campaign) => CampaignCommand)[] = [
    () =>
      together(
        kept.map((side) =>
          changeFacts(turn, side, (before) =>
            readFacts(game, side, factsFor(kept, named, side, input), before),
          ),
        ),
      ),
    // A result that a changed fact has left stale is worked out again with the same dice.
    (campaign) => together(slotsOf(campaign, campaign.current).map((slot) => reworkSlot(turn, slot))),
    (campaign) => rollSlots(turn, typedDice(campaign, keptSide(kept, named), input)),
    () => closeTurn(turn),
  ];
  const kind = campaignKind(game);
  return taps.reduce((now, tap) => run(kind, now, tap(now.state)), from);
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

export interface Played {
  readonly after: CampaignReplay;
  readonly records: readonly TurnRecord[];
  readonly notices: readonly string[];
}

export function play(from: CampaignReplay, input: PlayInput): Played {
  checkFields(input, ['count', 'side', 'for', ...FACTS_FIELDS, ...DICE_FIELDS]);
  const { count = 1 } = input;
  const { turn, closed } = from.state.current;
  if (!Number.isInteger(count) || count < 1) {
    throw new InputError('bad-number', `The number of turns must be a whole number from 1, not ${count}.`);
  }
  if (count > 1 && DICE_FIELDS.some((field) => input[field] !== undefined)) {
    throw new InputError(
      'bad-roll',
      'Typed dice are for one turn. Play that turn alone, and then the others.',
    );
  }
  if (closed) {
    throw new InputError(
      'campaign-over',
      `The campaign is over: its last turn, ${turnText(turn)}, has been played.`,
    );
  }
  let after = from;
  for (let i = 0; i < count && !after.state.current.closed; i++) after = playTurn(after, input);
  const records = after.state.records.filter((record) => record.closed && record.turn >= turn);
  const notices = [
    ...records.slice(0, 1).flatMap((record) => spareDice(record, input)),
    ...skippedSteps(after.state, records),
    ...(records.length < count
      ? [`The campaign ended after ${records.length} of the ${count} turns asked for.`]
      : []),
  ];
  return { after, records, notices };
}
