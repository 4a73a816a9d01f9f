// The weather rules that strike once in a campaign, such as the frostbite of 1941.
import { parseNumbers, typedFaces, type Roll } from '../../kernel/dice.ts';
import { InputError } from '../../kernel/errors.ts';
import { plural } from '../../kernel/text.ts';
import { yearOf, type Turn } from '../../ocs/calendar.ts';
import { zonesInPlay } from '../../ocs/maps.ts';
import { weatherRow } from '../../ocs/weather/roll.ts';
import type { OneTimeRule } from '../../ocs/weather/weather.ts';
import { oneTimePurpose, rollFor } from '../dice/keys.ts';
import type { EventOf } from '../events.ts';
import { checkWhole } from '../fields.ts';
import {
  eventsOf,
  onTurn,
  recordsBefore,
  weatherOf,
  type Campaign,
  type CampaignCommand,
  type TurnRecord,
} from '../state.ts';
import { awaitedText } from '../words.ts';

export const MAX_ONE_TIME_DICE = 300;

export interface OneTime {
  readonly rule: OneTimeRule;
  readonly zone: string;
  /** The rule wants an earlier turn of some ground, and this campaign has had none in the zone. */
  readonly early: boolean;
  /** It is early, and the table can still give that ground this year. */
  readonly canWait: boolean;
  /** It was settled, and then the weather or the maps that called for it changed. */
  readonly uncalled: boolean;
  readonly result?: EventOf<'one-time'>;
}

export const isHit = ({ die }: OneTimeRule, face: number): boolean => face <= (die?.hits ?? 0);

function resultOf(record: TurnRecord, rule: OneTimeRule, zone: string): EventOf<'one-time'> | undefined {
  const last = eventsOf(record, 'one-time').findLast(
    (event) => event.rule === rule.id && event.zone === zone,
  );
  return last?.outcome === 'withdrawn' ? undefined : last;
}

const isSettled = (result?: EventOf<'one-time'>): boolean =>
  result !== undefined && result.outcome !== 'postponed';

const hasGround = (record: TurnRecord, zone: string, grounds: readonly string[]): boolean =>
  grounds.includes(weatherOf(record, zone)?.ground ?? '');

const callsFor = ({ game }: Campaign, record: TurnRecord, rule: OneTimeRule, zone: string): boolean =>
  yearOf(record.turn) === rule.year &&
  hasGround(record, zone, rule.grounds) &&
  zonesInPlay(game, record.settings.maps).some(({ id }) => id === zone);

/** Whether a later turn of the rule's year can have the ground that it should follow. */
const canStillCome = ({ game }: Campaign, rule: OneTimeRule, now: Turn, zone: string): boolean =>
  game.turns.some(
    (turn) =>
      turn > now &&
      yearOf(turn) === rule.year &&
      weatherRow(game, { turn, zone }, 'ground')?.row.ground.some(({ id }) => rule.after.includes(id)),
  );

/** Whether the rule is still to come on this turn, and whether what it should follow has happened. */
function standing(
  campaign: Campaign,
  now: TurnRecord,
  rule: OneTimeRule,
  zone: string,
): { waiting: boolean; ready: boolean } {
  // A rule that was done before the first turn shows that its ground has come.
  const past = campaign.game.weather.oneTime.filter(({ id }) => campaign.setup.doneBefore.includes(id));
  let ready =
    rule.after.length === 0 || past.some(({ grounds }) => grounds.every((id) => rule.after.includes(id)));
  let postponed = false;
  for (const record of recordsBefore(campaign, now)) {
    const result = resultOf(record, rule, zone);
    if (isSettled(result)) return { waiting: false, ready };
    if (callsFor(campaign, record, rule, zone)) {
      const passed = !postponed || record.closed?.skipped.includes(`${rule.id}:${zone}`);
      if (result) postponed = true;
      else if (passed) return { waiting: false, ready };
    }
    ready ||= hasGround(record, zone, rule.after);
  }
  return { waiting: ready || !postponed || !canStillCome(campaign, rule, now.turn, zone), ready };
}

/** The one-time rules that fall on this turn, or were settled on it. */
export function oneTimesOn(campaign: Campaign, record: TurnRecord): OneTime[] {
  const { game } = campaign;
  const possible = game.weather.oneTime.filter(
    ({ id, year }) => year === yearOf(record.turn) && !campaign.setup.doneBefore.includes(id),
  );
  return possible.flatMap((rule) =>
    game.zones.flatMap(({ id: zone }) => {
      const result = resultOf(record, rule, zone);
      const called = callsFor(campaign, record, rule, zone);
      if (!called && !isSettled(result)) return [];
      const { waiting, ready } = standing(campaign, record, rule, zone);
      const canWait = !ready && canStillCome(campaign, rule, record.turn, zone);
      return waiting || result ? [{ rule, zone, early: !ready, canWait, uncalled: !called, result }] : [];
    }),
  );
}

/** Real dice, where each digit is a face: `1 4 4` or `144`. There must be `count` of them, unless that is 0. */
export function parseFaces(text: string, count: number): Roll {
  const roll = typedFaces(parseNumbers(text.replace(/\d(?=\d)/g, '$& ')));
  if (count === 0 || roll.faces.length === count) return roll;
  throw new InputError(
    'bad-roll',
    `That is ${plural(roll.faces.length, 'die', 'dice')} for ${plural(count, 'counter')}. Give one face for each.`,
  );
}

/** So many dice for the app to roll, the faces of real ones, or the player's word that it is settled. */
export type Settlement =
  | { readonly count: number }
  | { readonly typed: Roll }
  | { readonly outcome: EventOf<'one-time'>['outcome'] };

export function settleOneTime(
  turn: Turn,
  zone: string,
  ruleId: string,
  settlement: Settlement,
): CampaignCommand {
  return onTurn(turn, (campaign) => {
    const due = oneTimesOn(campaign, campaign.current).find(
      (one) => one.rule.id === ruleId && one.zone === zone,
    );
    const outcome = 'outcome' in settlement ? settlement.outcome : undefined;
    if (!due || (outcome === 'withdrawn' ? !due.uncalled : due.result)) return [];
    if (outcome === 'postponed' && !due.canWait)
      throw new InputError(
        'no-wait',
        `${due.rule.name} cannot wait: there is no ${awaitedText(campaign.game, ruleId)} turn left to wait for.`,
      );
    const event = { type: 'one-time', turn, zone, rule: ruleId } as const;
    if ('outcome' in settlement) return [{ ...event, outcome: settlement.outcome }];
    const count = 'typed' in settlement ? settlement.typed.faces.length : settlement.count;
    checkWhole(count, 'The number of dice', 1, MAX_ONE_TIME_DICE);
    const roll =
      'typed' in settlement ? settlement.typed : rollFor(campaign, oneTimePurpose(zone, ruleId), count);
    const hits = roll.faces.filter((face) => isHit(due.rule, face)).length;
    return [{ ...event, outcome: 'done', roll, hits }];
  });
}
