// The one place where a result notices that what it rested on has changed. The sheet, the question at the end of
// a turn, the reports and the log all say what this finds. Nothing here is stored.
import { groupBy, sum, unique } from '../kernel/lists.ts';
import { plural } from '../kernel/text.ts';
import { ownerOf } from '../ocs/arrivals/owners.ts';
import { countersText } from '../ocs/arrivals/words.ts';
import { turnText } from '../ocs/calendar.ts';
import type { Game } from '../ocs/game.ts';
import { setName } from '../ocs/maps.ts';
import type { Side } from '../ocs/side.ts';
import { keptPoints } from '../ocs/steps/allocation.ts';
import { needsWeather, stepsOfKind } from '../ocs/steps/step.ts';
import { awardName, pointsText, resultText } from '../ocs/steps/words.ts';
import { conditionsText } from '../ocs/weather/words.ts';
import { carriedInto } from './arrivals/carried.ts';
import type { CampaignEvent } from './events.ts';
import { entriesOf } from './forces/entries.ts';
import { oneTimesOn } from './weather/one-time.ts';
import {
  isTableEvent,
  resultOf,
  resultsOf,
  slotKeys,
  slotsOf,
  stepKey,
  stepOf,
  type Slot,
  type StepEvent,
} from './steps/slots.ts';
import { eventsUpTo, recordsBefore, type Campaign, type TurnRecord } from './state.ts';
import { thrownBy } from './steps/roll.ts';
import { reworked } from './steps/rework.ts';

export interface Change {
  /** `supply:axis`, `repls:axis`, `frostbite:north`, or `arrivals`. */
  readonly step: string;
  /** The result, entry or deferral that has lost its footing. */
  readonly event: CampaignEvent;
  readonly text: string;
  /** The roll that can be worked out again. */
  readonly slot?: Slot;
  /** Whose order of arrival it is about. */
  readonly side?: string;
  /** It needs nothing of the player. */
  readonly settled?: true;
}

type Check = (campaign: Campaign, record: TurnRecord) => Change[];

const SITUATION = 'The situation has changed since this roll.';
const TABLES = 'The tables have changed since this roll.';

/** A corrected table must not unsettle a closed turn, so there only a change of the player's counts. */
function mayBeStale({ closed, events }: TurnRecord, { step }: Slot, event: StepEvent): boolean {
  const bearsOnIt = (later: CampaignEvent): boolean => {
    if (isTableEvent(later)) return later.side === step?.side && later.step === step?.when.after?.step;
    if (later.type === 'weather') return step !== undefined && needsWeather(step);
    return later.type === 'facts' || later.type === 'settings';
  };
  return !closed || events.slice(events.indexOf(event) + 1).some(bearsOnIt);
}

function givesText(game: Game, now: StepEvent): string {
  // Dice that the player has not asked for stay unseen.
  if (now.type === 'weather')
    return now.fresh ? 'weather that needs another roll' : conditionsText(game.weather, now);
  const step = stepOf(game, now);
  if (now.roll && thrownBy(now).includes(now.roll)) return 'a result that needs a roll';
  if (now.fresh) return `${pointsText(step, now.points)} before allocation, which needs more dice`;
  return resultText(step, now) + (now.status === null ? '' : ` at status ${now.status}`);
}

const rolls: Check = (campaign, record) =>
  slotsOf(campaign, record).flatMap((slot) => {
    const event = resultOf(record, slot);
    const now = event && mayBeStale(record, slot, event) && reworked(campaign, record, slot);
    if (!now) return [];
    const since = record.events.slice(record.events.indexOf(event));
    const cause = since.some(({ type }) => type === 'correction' || type === 'retraction')
      ? TABLES
      : SITUATION;
    const text = `${cause} The same dice now give ${givesText(record.game, now)}.`;
    return { step: slotKeys(slot)[0] ?? '', event, slot, text };
  });

const oneTimes: Check = (campaign, record) =>
  oneTimesOn(campaign, record).flatMap(({ rule, zone, uncalled, result: event }) => {
    const text =
      'The weather that called for this has changed. Unless taken back, it stands and does not come again.';
    return uncalled && event ? { step: `${rule.id}:${zone}`, event, text } : [];
  });

/** Emergency and air repls that were used, and that the turn's result does not give. A priced rebuild is from stock. */
function overspending(record: TurnRecord, side: Side): Change[] {
  const { game } = record;
  const [step] = stepsOfKind(side, 'repls');
  if (!step) return [];
  const results = resultsOf(record, step);
  const entries = entriesOf(record, side).filter(
    ({ act, row }) => act === 'release' || (act === 'rebuild' && !row),
  );
  return unique(entries.flatMap(({ points = {} }) => Object.keys(points))).flatMap((kind) => {
    const given = sum(results.map(({ points, allocation }) => keptPoints(points, allocation)[kind] ?? 0));
    const sent = results.flatMap(({ allocation }) =>
      allocation.filter((one) => one.kind === kind && one.kept),
    );
    const uses = entries.filter(({ points }) => points?.[kind]);
    return uses.flatMap((event, i) => {
      const { set } = event;
      const there = given - sent.filter(({ to }) => set && to !== set).length;
      if (i < given && uses.slice(0, i).filter((use) => use.set === set).length < there) return [];
      const what = set ? `release from the ${setName(game, set)} pool` : 'restored aircraft';
      const gives = `${plural(Math.max(0, there), `${awardName(step, kind)} repl`)}${there < given ? ' there' : ''}`;
      const text = `The repls have changed since they were used: they give ${gives}, so a ${what} is not paid for.`;
      return { step: stepKey(step), event, text };
    });
  });
}

const spending: Check = (_, record) => record.game.sides.flatMap((side) => overspending(record, side));

const deferrals: Check = (campaign, record) =>
  carriedInto(campaign, record).flatMap(({ order, lapses }) => {
    const before = recordsBefore(campaign, record).at(-1);
    const news = lapses.filter(({ turn }) => turn === before?.turn || order.counters.length === 0);
    if (news.length === 0) return [];
    const event =
      eventsUpTo(campaign, record, 'order').findLast((one) => one.order === order.id) ?? before?.closed;
    return [...groupBy(news, ({ turn }) => turn)].flatMap(([turn, gone]) => {
      const who = countersText(gone.map(({ counter }) => counter));
      const how = gone[0]?.effect === 'pool-release' ? 'released' : 'withdrawn';
      const text = `The entry of ${turnText(order.turn)} has lapsed for ${who}, ${how} on ${turnText(turn)}.`;
      return event
        ? { step: 'arrivals', side: ownerOf(record.game, order.id)?.id, event, text, settled: true as const }
        : [];
    });
  });

export const changesOn: Check = (campaign, record) =>
  [oneTimes, rolls, spending, deferrals].flatMap((check) => check(campaign, record));
