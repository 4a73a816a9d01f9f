// How the dice have run: each total against the exact distribution of the very rolls that made it.
import { FACES, type Roll } from '../../kernel/dice.ts';
import {
  diceTotals,
  mapOutcomes,
  mean,
  midPercentile,
  totalOf,
  type Distribution,
  type Spread,
} from '../../kernel/distribution.ts';
import { sum, unique } from '../../kernel/lists.ts';
import { memo } from '../../kernel/memo.ts';
import { conditionsOf, type Condition } from '../../ocs/forecast/conditions.ts';
import { countOf, rollOddsFor, settledOdds, type Count } from '../../ocs/forecast/step-odds.ts';
import { countSp } from '../../ocs/forecast/supply.ts';
import { weatherOdds } from '../../ocs/forecast/weather-odds.ts';
import type { Game } from '../../ocs/game.ts';
import type { Side } from '../../ocs/side.ts';
import type { Situation } from '../../ocs/situation.ts';
import { allSteps, isByHand, sideOf, type Step } from '../../ocs/steps/step.ts';
import { weatherRow } from '../../ocs/weather/roll.ts';
import { isWeatherByHand, PARTS, type Conditions } from '../../ocs/weather/weather.ts';
import type { EventOf, TableEvent } from '../events.ts';
import { foldCampaign } from '../fold.ts';
import { oneTimesOn } from '../one-time.ts';
import { resultsOf, stepOf } from '../slots.ts';
import { eventsOf, recordsBefore, situationOf, weatherOf, type Campaign, type TurnRecord } from '../state.ts';
import { diceZone, skyOf } from '../weather.ts';

export interface Measure extends Spread {
  readonly rolls: number;
  readonly actual: number;
  /** From 0 to 1: the share of games that would have had less, with half of those that had the same. */
  readonly percentile: number;
}

export interface StepLuck {
  readonly step: Step;
  /** The SPs, or the points of every kind that reached the table. An extra roll has no total. */
  readonly total?: Measure;
  /** Each kind of repl, or each result of an extra roll. */
  readonly parts: readonly (Measure & { readonly name: string })[];
  /** How many results are left out because the player set them. */
  readonly overruled: number;
}

export interface WeatherLuck {
  /** Over the rolls that could have gone either way. Dice that several zones read count once. */
  readonly measures: readonly (Measure & { readonly condition: Condition })[];
  readonly overruled: number;
}

export function measure(rolls: readonly { odds: Distribution<number>; result: number }[]): Measure {
  const { distribution, ...spread } = totalOf(rolls.map(({ odds }) => odds));
  const actual = sum(rolls.map(({ result }) => result));
  return { ...spread, rolls: rolls.length, actual, percentile: midPercentile(distribution, actual) };
}

/** The turn as it stood before an event. The weather or a fact may have changed since. */
function recordAt(campaign: Campaign, record: TurnRecord, event: TableEvent): TurnRecord {
  const at = record.events.indexOf(event);
  const events = record.events.slice(0, at);
  if (
    !record.events
      .slice(at)
      .some(({ type }) => ['facts', 'settings', 'correction', 'retraction'].includes(type))
  )
    return { ...record, events };
  const before = [...recordsBefore(campaign, record).flatMap((one) => one.events), ...events];
  const entries = before.map((one, i) => ({ n: i + 2, tap: i + 2, event: one, hash: '' }));
  return foldCampaign(campaign.records[0]?.game ?? campaign.game, entries, campaign.seed).current;
}

const isRolled = ({ how }: { how: string }): boolean => how !== 'overruled';

function stepLuck(campaign: Campaign, step: Step): StepLuck {
  const oddsIn = memo((game: Game) => rollOddsFor(game, stepOf(game, { step: step.id, side: step.side })));
  const results = campaign.records.flatMap((record) =>
    resultsOf(record, step).map((event) => ({ record, event })),
  );
  const rolls = results
    // A roll that was reworked because it was no longer due has no modified roll, and gave nothing.
    .filter(({ event }) => isRolled(event) && event.modifiedRoll !== null)
    .map(({ record, event }) => {
      const then = recordAt(campaign, record, event);
      const situation: Situation = situationOf(then, sideOf(then.game, step));
      return { odds: oddsIn(then.game)(situation), got: settledOdds(event) };
    });
  const measured = (count: Count): Measure =>
    measure(rolls.map(({ odds, got }) => ({ odds: count(odds), result: mean(count(got)) })));
  const keptOf = (kinds: readonly string[]): Measure => measured(({ kept }) => kept(kinds));
  const own = { step, overruled: results.filter(({ event }) => !isRolled(event)).length };
  if (step.kind === 'supply') return { ...own, total: measured(countSp()), parts: [] };
  if (step.kind === 'repls') {
    const parts = step.awards.map(({ id, name }) => ({ name, ...keptOf([id]) }));
    return { ...own, total: keptOf(step.awards.map(({ id }) => id)), parts };
  }
  const texts = unique(rolls.flatMap(({ odds }) => [...odds.outcomes.keys()].map(({ text = '' }) => text)));
  return {
    ...own,
    parts: texts.map((name) => ({ name, ...measured(countOf(({ text }) => Number(text === name))) })),
  };
}

/** Each of the side's steps that is rolled with dice, and then the game's own. */
export const luckOf = (campaign: Campaign, side: Side): StepLuck[] =>
  [...side.steps, ...campaign.game.steps]
    .filter((step) => step.dice && !isByHand(step))
    .map((step) => stepLuck(campaign, step));

/** Each result once, with a zone that it holds for; but none that only reads another zone's dice. */
function weatherResults(record: TurnRecord): { event: EventOf<'weather'>; zone: string }[] {
  return unique(record.game.zones.flatMap(({ id }) => weatherOf(record, id) ?? []))
    .map((event) => ({ event, zone: event.zones[0] ?? '' }))
    .filter(({ event, zone }) => !isRolled(event) || diceZone(record, zone) === zone);
}

/** Nothing where no table gives the weather. */
export function weatherLuck(campaign: Campaign): WeatherLuck | undefined {
  const { weather } = campaign.game;
  if (weather.tables.length === 0) return undefined;
  const results = campaign.records.flatMap((record) =>
    weatherResults(record).map((one) => ({ record, ...one })),
  );
  const rolls = results
    .filter(({ record, event }) => isRolled(event) && !isWeatherByHand(record.game.weather))
    .map(({ record, event, zone }) => ({
      event,
      odds: weatherOdds(record.game, { skies: [skyOf(campaign, record, zone)] }),
    }));
  const measures = conditionsOf(weather).flatMap((condition) => {
    const count = (one?: Conditions): number =>
      Number(condition.results.includes(one?.[condition.part] ?? ''));
    const open = rolls
      .map(({ event, odds }) => ({ odds: mapOutcomes(odds, ([one]) => count(one)), result: count(event) }))
      .filter(({ odds }) => odds.size > 1);
    return open.length > 0 ? [{ condition, ...measure(open) }] : [];
  });
  return { measures, overruled: results.filter(({ event }) => !isRolled(event)).length };
}

export interface Faces {
  /** How often each face came up, from 1 to 6. */
  readonly counts: readonly number[];
  /** How often any one face should. */
  readonly expected: Spread;
  /** Throws that were typed as a total, whose faces we do not know. */
  readonly totalsOnly: number;
}

/** The six-sided dice behind every result that stands, of every side and chart. */
export function facesOf(campaign: Campaign): Faces {
  const rolls = campaign.records
    .flatMap((record): (Roll | null | undefined)[] => [
      ...weatherResults(record).flatMap(({ event, zone }) => {
        const sky = { turn: record.turn, zone, scenario: record.settings.scenario };
        return PARTS.map((part) => {
          const read = weatherRow(record.game, sky, part, part === 'flight' ? event.ground : undefined);
          return read?.table.dice[part]?.die ? null : event[`${part}Roll`];
        });
      }),
      ...allSteps(record.game).flatMap((step) =>
        resultsOf(record, step).flatMap(({ roll, dice }) => [step.dice?.die ? null : roll, ...dice]),
      ),
      ...oneTimesOn(campaign, record).map(({ result }) => result?.roll),
      ...eventsOf(record, 'chart').flatMap((event) => event.rolls.map(({ roll }) => roll)),
    ])
    .flatMap((roll) => roll ?? []);
  const dice = rolls.flatMap(({ faces }) => faces);
  const oneFace = mapOutcomes(diceTotals(1), (face) => Number(face === 1));
  const { mean: par, low, high } = totalOf(dice.map(() => oneFace));
  return {
    counts: FACES.map((face) => dice.filter((die) => die === face).length),
    expected: { mean: par, low, high },
    totalsOnly: rolls.filter(({ faces }) => faces.length === 0).length,
  };
}
