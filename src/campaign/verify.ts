// Where today's tables, or the seed, would give another result than a campaign has recorded.
import type { Roll } from '../kernel/dice.ts';
import { sameJson } from '../kernel/hash.ts';
import { isKernelEvent, isOneSeat, type Entry } from '../kernel/journal.ts';
import { groupBy, range } from '../kernel/lists.ts';
import { turnText, type Turn } from '../ocs/calendar.ts';
import { weatherRow } from '../ocs/weather/roll.ts';
import { newerEvents } from '../kernel/newer.ts';
import { carriedInto } from './carried.ts';
import { nextOrdinal } from './chart.ts';
import {
  chartPurpose,
  initiativePurpose,
  oneTimePurpose,
  rehearsal,
  rollFor,
  stepPurpose,
  type Purpose,
} from './dice.ts';
import { eventWords } from './event-words.ts';
import type { CampaignEvent, EventOf } from './events.ts';
import type { CampaignReplay } from './file.ts';
import { foldCampaign } from './fold.ts';
import { settleOneTime } from './one-time.ts';
import { isStepEvent, slotOf } from './slots.ts';
import { recordsBefore, type Campaign } from './state.ts';
import { diceOf, reworked, thrownBy } from './steps.ts';
import { closeTurn } from './turn.ts';

export interface Discrepancy {
  /** The event's number in the journal. */
  readonly n: number;
  readonly turn: Turn;
  readonly cause: 'tables' | 'seed' | 'newer';
  readonly message: string;
}

/** What today's tables make of an event's dice, given the campaign as it was just before. */
function workedToday(
  before: Campaign,
  whole: CampaignReplay,
  event: CampaignEvent,
): CampaignEvent | undefined {
  if (isStepEvent(event)) {
    const { current } = before;
    const now = reworked(
      before,
      { ...current, events: [...current.events, event] },
      slotOf(current.game, event),
    );
    return now && { ...now, how: event.how };
  }
  switch (event.type) {
    case 'one-time': {
      const { turn, zone, rule, roll } = event;
      if (!roll?.faces.length) return undefined;
      return settleOneTime(turn, zone, rule, { typed: roll })(before, whole)[0] as CampaignEvent | undefined;
    }
    case 'close': {
      const [now] = closeTurn(event.turn)(before, whole);
      // A stored turn may have kept an order that has lapsed, or left a step off its list. No table is at fault.
      const lapsed = carriedInto(before, before.current).some(({ lapses }) => lapses.length > 0);
      if (now?.type !== 'close') return undefined;
      return lapsed
        ? { ...event, caps: now.caps }
        : { ...now, skipped: event.skipped, entries: event.entries && now.entries };
    }
    default:
      return undefined;
  }
}

type Throw = readonly [roll: Roll | null | undefined, purpose: Purpose, die?: readonly number[]];

/** The dice that an event threw, each with the key that it was rolled from. */
function throwsOf({ current: before }: Campaign, event: CampaignEvent): Throw[] {
  if (isStepEvent(event)) {
    const slot = slotOf(before.game, event);
    const own = thrownBy(event);
    const dieOf = (name: string): Throw[2] => {
      if (slot.step) return name === slot.step.id ? slot.step.dice?.die : undefined;
      const { turn, settings } = before;
      const sky = { turn, zone: slot.zones[0] ?? '', scenario: settings.scenario };
      const part = name === 'ground' ? 'ground' : 'flight';
      return weatherRow(before.game, sky, part, 'ground' in event ? event.ground : undefined)?.table.dice[
        part
      ]?.die;
    };
    return Object.entries(diceOf(event)).flatMap(([name, rolls]) =>
      rolls.flatMap((roll, i): Throw[] =>
        own.includes(roll) ? [[roll, stepPurpose(before, slot, name, i), dieOf(name)]] : [],
      ),
    );
  }
  switch (event.type) {
    case 'one-time':
      return [[event.roll, oneTimePurpose(event.zone, event.rule)]];
    case 'initiative':
      return event.rolls.map(({ side, roll }, i) => {
        const ordinal = event.rolls.slice(0, i).filter((earlier) => earlier.side === side).length;
        return [roll, initiativePurpose(side, ordinal)];
      });
    default:
      return [];
  }
}

/** A chart's dice under each key that it may have had. A merge leaves open what a roll of format 1 had counted. */
function chartThrows({ current }: Campaign, event: EventOf<'chart'>, alone: boolean): Throw[][] {
  const { chart, seat, ordinal, rolls } = event;
  const next = nextOrdinal(current, chart, seat);
  const ordinals = alone ? [Math.min(ordinal ?? next, next)] : range(ordinal ?? 0, ordinal ?? next);
  return ordinals.map((one) => rolls.map(({ label, roll }) => [roll, chartPurpose(chart, label, one, seat)]));
}

function check(
  before: Campaign,
  whole: CampaignReplay,
  { n, event }: Entry<CampaignEvent>,
  alone: boolean,
): Discrepancy[] {
  const said = (one: CampaignEvent): string => {
    const { text, details } = eventWords(before.game, one);
    return [text, ...details].join('; ');
  };
  const discrepancy = (cause: Discrepancy['cause'], text: string): Discrepancy => {
    const place = `Event ${n} (${turnText(event.turn)}, ${eventWords(before.game, event).topic})`;
    return { n, turn: event.turn, cause, message: `${place} ${text}.` };
  };
  const now = workedToday(before, whole, event);
  const isOff = ([roll, purpose, die]: Throw): boolean =>
    !!roll && !roll.typed && !sameJson(roll, rollFor(before, purpose, roll.faces.length, die));
  const offSeed =
    event.type === 'chart'
      ? chartThrows(before, event, alone).every((throws) => throws.some(isOff))
      : throwsOf(before, event).some(isOff);
  return [
    ...(now && !sameJson(now, event)
      ? [discrepancy('tables', `records "${said(event)}", but today's tables give "${said(now)}"`)]
      : []),
    ...(offSeed
      ? [discrepancy('seed', 'has dice that were not typed in, yet are not what the seed gives')]
      : []),
  ];
}

/** The start of a merged journal may hold entries of a turn that only its rest opens. */
const LENIENT = { seat: '', refuse: (): void => undefined };

const changesSituation = ({ event }: Entry<CampaignEvent>): boolean =>
  ['facts', 'settings', 'correction', 'retraction'].includes(event.type);

/** Works every step that stands out again, with its own dice and the facts of its moment. */
function reworkings(whole: CampaignReplay): Discrepancy[] {
  const { state, folded: standing } = whole;
  const alone = isOneSeat(whole.entries);
  const seeds = whole.checked.flatMap(({ n, event }) =>
    isKernelEvent(event) && 'seed' in event ? [{ from: n, seed: event.seed }] : [],
  );
  const byTurn = groupBy(standing, ({ event }) => event.turn);
  return state.records.flatMap((record) => {
    const entries = byTurn.get(record.turn) ?? [];
    const lastChange = entries.findLastIndex(changesSituation);
    const earlier = recordsBefore(state, record);
    return entries.flatMap((entry, i) => {
      if (changesSituation(entry) || ['setup', 'note', 'tick', 'order', 'phase'].includes(entry.event.type))
        return [];
      // The record holds the situation at the turn's end. An event before a change needs its own fold.
      const { game, corrections, settings, sides } =
        i > lastChange
          ? record
          : foldCampaign(state.game, standing.slice(0, standing.indexOf(entry)), state.seed, LENIENT).current;
      const current = {
        turn: record.turn,
        game,
        corrections,
        settings,
        sides,
        events: record.events.slice(0, i),
      };
      const seed = seeds.findLast(({ from }) => from < entry.n)?.seed ?? state.seed;
      return check(
        { ...rehearsal(state), game, seed, records: [...earlier, current], current },
        whole,
        entry,
        alone,
      );
    });
  });
}

export function discrepancies(whole: CampaignReplay): Discrepancy[] {
  const newer = newerEvents(whole).map((n): Discrepancy => {
    const turn = whole.folded.findLast((entry) => entry.n <= n)?.event.turn ?? whole.state.setup.turn;
    return {
      n,
      turn,
      cause: 'newer',
      message: `Event ${n} was made by a newer Adjutant. It is kept as it is.`,
    };
  });
  // Today's rules cannot judge what follows an event that they cannot read.
  const unread = whole.setAside.find(({ code }) => code === 'newer-format')?.tap ?? Infinity;
  return [...reworkings(whole).filter(({ n }) => n < unread), ...newer];
}
