// How the dice have run: each total against the exact distribution of the very rolls that made it.
import { FACES, type Roll } from '../kernel/dice.ts';
import {
  diceTotals,
  mapOutcomes,
  midPercentile,
  totalOf,
  type Distribution,
  type Spread,
} from '../kernel/distribution.ts';
import { sum, unique } from '../kernel/lists.ts';
import { replOddsFor } from '../ocs/forecast/repls.ts';
import { supplyOdds } from '../ocs/forecast/supply.ts';
import { conditionsOf, weatherOdds, type Condition } from '../ocs/forecast/weather.ts';
import { keptPoints } from '../ocs/repls/allocation.ts';
import type { Side } from '../ocs/side.ts';
import type { Situation } from '../ocs/situation.ts';
import type { CampaignEvent, EventOf } from './events.ts';
import { foldCampaign } from './fold.ts';
import { oneTimesOn } from './one-time.ts';
import { replResults } from './repls.ts';
import { eventsOf, recordsBefore, situationOf, type Campaign, type TurnRecord } from './state.ts';
import { supplyOf } from './supply.ts';
import { weatherOf } from './weather.ts';

export interface Measure extends Spread {
  readonly rolls: number;
  readonly actual: number;
  /** From 0 to 1: the share of games that would have had less, with half of those that had the same. */
  readonly percentile: number;
}

export interface Luck {
  readonly supply: Measure;
  /** The points of every kind that reached the table. */
  readonly repls: Measure;
  readonly replKinds: readonly (Measure & { readonly kind: string })[];
  /** Over the rolls that could have gone either way. A roll for both zones counts once. */
  readonly weather: readonly (Measure & { readonly condition: Condition })[];
  /** How many results are left out because the player set them. */
  readonly overruled: { readonly supply: number; readonly repls: number; readonly weather: number };
}

function measure(rolls: readonly { odds: Distribution<number>; result: number }[]): Measure {
  const { distribution, ...spread } = totalOf(rolls.map(({ odds }) => odds));
  const actual = sum(rolls.map(({ result }) => result));
  return { ...spread, rolls: rolls.length, actual, percentile: midPercentile(distribution, actual) };
}

/** The situation in which a result was worked out. A fact may have changed later in the same turn. */
function situationAt(campaign: Campaign, record: TurnRecord, side: Side, event: CampaignEvent): Situation {
  const at = record.events.indexOf(event);
  if (!record.events.slice(at).some(({ type }) => type === 'facts' || type === 'settings'))
    return situationOf(record, side);
  const before = [
    ...recordsBefore(campaign, record).flatMap(({ events }) => events),
    ...record.events.slice(0, at),
  ];
  const entries = before.map((one, i) => ({ n: i + 2, tap: i + 2, event: one, hash: '' }));
  return situationOf(foldCampaign(campaign.rules, entries, campaign.seed).current, side);
}

const weatherResults = ({ rules }: Campaign, record: TurnRecord): EventOf<'weather'>[] =>
  unique(rules.game.zones.flatMap(({ id }) => weatherOf(record, id) ?? []));

const isRolled = ({ how }: { how: string }): boolean => how !== 'overruled';

function weatherLuck({ rules }: Campaign, events: readonly EventOf<'weather'>[]): Luck['weather'] {
  const table = rules.game.weather;
  const rolls = events.map((event) => ({ event, odds: weatherOdds(table, event.turn) }));
  return conditionsOf(table).flatMap((condition) => {
    const count = (result: string): number => Number(condition.results.includes(result));
    const open = rolls
      .map(({ event, odds }) => ({
        odds: mapOutcomes(odds[condition.die], count),
        result: count(event[condition.die]),
      }))
      .filter(({ odds }) => odds.size > 1);
    return open.length > 0 ? [{ condition, ...measure(open) }] : [];
  });
}

export function luckOf(campaign: Campaign, side: Side): Luck {
  const { rules, records } = campaign;
  const results = <Event extends CampaignEvent & { how: string }>(
    of: (record: TurnRecord) => Event[],
  ): { rolled: { event: Event; situation: Situation }[]; overruled: number } => ({
    rolled: records.flatMap((record) =>
      of(record)
        .filter(isRolled)
        .map((event) => ({ event, situation: situationAt(campaign, record, side, event) })),
    ),
    overruled: records.flatMap(of).filter((event) => !isRolled(event)).length,
  });
  const supply = results((record) => [supplyOf(record, side) ?? []].flat());
  const repls = results((record) => replResults(record, side));
  const weather = records.flatMap((record) => weatherResults(campaign, record));
  const oddsOn = replOddsFor(rules.game, side);
  // A roll that was reworked because it was no longer due has no modified roll, and gave nothing.
  const replRollsMade = repls.rolled
    .filter(({ event }) => event.modifiedRoll !== null)
    .map(({ event, situation }) => ({
      odds: oddsOn(situation),
      kept: keptPoints(event.points, event.allocation),
    }));
  const replLuck = (kinds: readonly string[]): Measure =>
    measure(
      replRollsMade.map(({ odds, kept }) => ({
        odds: odds.kept(kinds),
        result: sum(kinds.map((id) => kept[id] ?? 0)),
      })),
    );
  const kinds = side.repls.columns.map(({ id }) => id);
  return {
    supply: measure(
      supply.rolled.map(({ event, situation }) => ({
        odds: supplyOdds(side, situation.options, event.status),
        result: event.sp,
      })),
    ),
    repls: replLuck(kinds),
    replKinds: kinds.map((kind) => ({ kind, ...replLuck([kind]) })),
    weather: weatherLuck(campaign, weather.filter(isRolled)),
    overruled: {
      supply: supply.overruled,
      repls: repls.overruled,
      weather: weather.filter((event) => !isRolled(event)).length,
    },
  };
}

export interface Faces {
  /** How often each face came up, from 1 to 6. */
  readonly counts: readonly number[];
  /** How often any one face should. */
  readonly expected: Spread;
  /** Throws that were typed as a total, whose faces we do not know. */
  readonly totalsOnly: number;
}

/** The dice behind every result that stands, of every side and chart. */
export function facesOf(campaign: Campaign): Faces {
  const rolls = campaign.records
    .flatMap((record): (Roll | null | undefined)[] => [
      ...weatherResults(campaign, record).flatMap(({ groundRoll, flightRoll }) => [groundRoll, flightRoll]),
      ...campaign.rules.sides.flatMap((side) => [
        supplyOf(record, side)?.roll,
        ...replResults(record, side).flatMap(({ roll, dice }) => [roll, ...dice]),
      ]),
      ...oneTimesOn(campaign, record).map(({ result }) => result?.roll),
      ...eventsOf(record, 'chart').flatMap((event) => event.rolls.map(({ roll }) => roll)),
    ])
    .flatMap((roll) => roll ?? []);
  const dice = rolls.flatMap(({ faces }) => faces);
  const oneFace = mapOutcomes(diceTotals(1), (face) => Number(face === 1));
  const { mean, low, high } = totalOf(dice.map(() => oneFace));
  return {
    counts: FACES.map((face) => dice.filter((die) => die === face).length),
    expected: { mean, low, high },
    totalsOnly: rolls.filter(({ faces }) => faces.length === 0).length,
  };
}
