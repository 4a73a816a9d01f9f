// Whole turns played without a turn sheet: every step is rolled, and the turn is closed.
import type { CampaignReplay } from '../campaign/file.ts';
import { campaignKind } from '../campaign/kind.ts';
import { replRolls, replsOf, reworkRepls, rollRepls } from '../campaign/repls.ts';
import { changeFacts } from '../campaign/situation.ts';
import { sidesKept, type CampaignCommand, type TurnRecord } from '../campaign/state.ts';
import { reworkSupply, rollSupply, supplyOf } from '../campaign/supply.ts';
import { closeTurn, rollTheRest } from '../campaign/turn.ts';
import { rollWeather, weatherOf, zoneGroups } from '../campaign/weather.ts';
import { rules } from '../data/rules.ts';
import { typedTotal, type Roll } from '../kernel/dice.ts';
import { InputError } from '../kernel/errors.ts';
import { run } from '../kernel/replay.ts';
import { plural } from '../kernel/text.ts';
import { turnText } from '../ocs/calendar.ts';
import { automaticGround } from '../ocs/weather/weather.ts';
import type { PlayInput } from './inputs.ts';
import { checkFields, readDice } from './read-input.ts';
import { FACTS_FIELDS, readFacts } from './situation.ts';

const DICE_FIELDS = ['roll', 'weatherRoll', 'flightRoll', 'replRoll', 'allocation'] as const;

const { game } = rules;
const [side] = rules.sides;
const kind = campaignKind(rules);

const together =
  (commands: readonly CampaignCommand[]): CampaignCommand =>
  (campaign, replay) =>
    commands.flatMap((command) => command(campaign, replay));

const eachDie = (faces: readonly number[] = []): Roll[] => [faces].flat().map((face) => typedTotal(face, 1));

/** Rolls the steps with the player's own dice, and refuses any that no step is waiting for. */
function typedSteps(record: TurnRecord, input: PlayInput): CampaignCommand {
  const { turn } = record;
  const refuse = (cause: string): never => {
    throw new InputError('bad-roll', `On ${turnText(turn)} ${cause}. Nothing was changed.`);
  };
  const zones = zoneGroups(game, record).flatMap(([zone = '']) => (weatherOf(record, zone) ? [] : [zone]));
  const grounds = eachDie(input.weatherRoll);
  const flights = eachDie(input.flightRoll);
  const given = Math.max(grounds.length, flights.length);
  if (given > zones.length) refuse(`the weather needs ${plural(zones.length, 'more roll')}, not ${given}`);
  const supplyRoll = readDice(input.roll, 2);
  if (supplyRoll && supplyOf(record, side)) refuse('supply is already settled, so leave its roll out');
  const replDice = { roll: readDice(input.replRoll, 2), allocation: eachDie(input.allocation) };
  if (replDice.roll ?? replDice.allocation[0]) {
    if (replsOf(record, side, 0)) refuse('repls are already settled, so leave their dice out');
    if (replRolls(game, record, side).length === 0) refuse('there is no repl roll, as no map set is counted');
  }
  const weatherDice = zones.map((zone, i) => [zone, { ground: grounds[i], flight: flights[i] }] as const);
  return together([
    rollWeather(turn, Object.fromEntries(weatherDice)),
    rollSupply(turn, side, supplyRoll),
    rollRepls(turn, side, 0, replDice),
  ]);
}

/** Works out again, with the same dice, each result that a changed fact has left stale. */
function reworkedSteps(record: TurnRecord): CampaignCommand {
  return together(
    sidesKept(rules, record).flatMap((kept) => [
      reworkSupply(record.turn, kept),
      ...replRolls(game, record, kept).map((nth) => reworkRepls(record.turn, kept, nth)),
    ]),
  );
}

/** Each part that writes anything is a tap of its own, so the app can undo it. */
function playTurn(from: CampaignReplay, input: PlayInput): CampaignReplay {
  const { turn } = from.state.current;
  const taps: CampaignCommand[] = [
    changeFacts(turn, side, (before) => readFacts(side, input, before)),
    (campaign, replay) => reworkedSteps(campaign.current)(campaign, replay),
    (campaign, replay) => typedSteps(campaign.current, input)(campaign, replay),
    rollTheRest(turn),
    closeTurn(turn),
  ];
  return taps.reduce((now, command) => run(kind, now, command), from);
}

export interface Played {
  readonly after: CampaignReplay;
  readonly records: readonly TurnRecord[];
  readonly notices: readonly string[];
}

export function play(from: CampaignReplay, input: PlayInput): Played {
  checkFields(input, ['count', ...FACTS_FIELDS, ...DICE_FIELDS]);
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
  const spareDie = input.weatherRoll !== undefined && automaticGround(game.weather, turn) !== undefined;
  const notices = [
    ...(spareDie ? [`The ground needs no die on ${turnText(turn)}, so yours was not used.`] : []),
    ...(records.length < count
      ? [`The campaign ended after ${records.length} of the ${count} turns asked for.`]
      : []),
  ];
  return { after, records, notices };
}
