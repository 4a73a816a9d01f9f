// The weather rules that strike once in a campaign, such as the frostbite of 1941.
import type { Roll } from '../kernel/dice.ts';
import { yearOf, type Turn } from '../ocs/calendar.ts';
import { zonesInPlay } from '../ocs/maps.ts';
import type { OneTimeRule } from '../ocs/weather/weather.ts';
import { rollFor } from './dice.ts';
import type { EventOf } from './events.ts';
import { checkWhole } from './fields.ts';
import {
  eventsOf,
  onTurn,
  recordsBefore,
  type Campaign,
  type CampaignCommand,
  type TurnRecord,
} from './state.ts';
import { weatherOf } from './weather.ts';

export const MAX_ONE_TIME_DICE = 300;

export interface OneTime {
  readonly rule: OneTimeRule;
  readonly zone: string;
  /** The rule wants an earlier turn of some ground, and this campaign has had none in the zone. */
  readonly early: boolean;
  readonly result?: EventOf<'one-time'>;
}

export const isHit = ({ die }: OneTimeRule, face: number): boolean => face <= (die?.hits ?? 0);

function resultOf(record: TurnRecord, rule: OneTimeRule, zone: string): EventOf<'one-time'> | undefined {
  return eventsOf(record, 'one-time').findLast((event) => event.rule === rule.id && event.zone === zone);
}

const hasGround = (record: TurnRecord, zone: string, grounds: readonly string[]): boolean =>
  grounds.includes(weatherOf(record, zone)?.ground ?? '');

/** Whether the rule is still to come after these turns, and whether what it should follow has happened. */
function standing(
  earlier: readonly TurnRecord[],
  rule: OneTimeRule,
  zone: string,
): { waiting: boolean; ready: boolean } {
  let ready = rule.after.length === 0;
  let postponed = false;
  for (const record of earlier) {
    if (yearOf(record.turn) === rule.year && hasGround(record, zone, rule.grounds) && (ready || !postponed)) {
      if (resultOf(record, rule, zone)?.outcome !== 'postponed') return { waiting: false, ready };
      postponed = true;
    }
    ready ||= hasGround(record, zone, rule.after);
  }
  return { waiting: ready || !postponed, ready };
}

/** The one-time rules that fall on this turn. */
export function oneTimesOn(campaign: Campaign, record: TurnRecord): OneTime[] {
  const { game } = campaign.rules;
  const possible = game.weather.oneTime.filter(
    ({ id, year }) => year === yearOf(record.turn) && !campaign.setup.doneBefore.includes(id),
  );
  return possible.flatMap((rule) =>
    zonesInPlay(game, record.settings.maps).flatMap(({ id: zone }) => {
      if (!hasGround(record, zone, rule.grounds)) return [];
      const { waiting, ready } = standing(recordsBefore(campaign, record), rule, zone);
      return waiting ? [{ rule, zone, early: !ready, result: resultOf(record, rule, zone) }] : [];
    }),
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
    if (!due || due.result) return [];
    const event = { type: 'one-time', turn, zone, rule: ruleId } as const;
    if ('outcome' in settlement) return [{ ...event, outcome: settlement.outcome }];
    const count = 'typed' in settlement ? settlement.typed.faces.length : settlement.count;
    checkWhole(count, 'The number of dice', 1, MAX_ONE_TIME_DICE);
    const roll =
      'typed' in settlement ? settlement.typed : rollFor(campaign, { zone, purpose: ruleId }, count);
    const hits = roll.faces.filter((face) => isHit(due.rule, face)).length;
    return [{ ...event, outcome: 'done', roll, hits }];
  });
}
