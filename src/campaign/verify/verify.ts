// Where today's tables, or the seed, would give another result than a campaign has recorded.
import { sameJson } from '../../kernel/hash.ts';
import { isKernelEvent, isOneSeat, type Entry } from '../../kernel/journal.ts';
import { groupBy, range } from '../../kernel/lists.ts';
import { ownerOf } from '../../ocs/arrivals/owners.ts';
import { turnText, type Turn } from '../../ocs/calendar.ts';
import { newerEvents } from '../../kernel/newer.ts';
import { carriedInto } from '../arrivals/carried.ts';
import { nextOrdinal } from '../charts/roll.ts';
import { chartPurpose, rehearsal, rollFor } from '../dice/keys.ts';
import { eventWords } from '../event-words.ts';
import type { CampaignEvent, EventOf } from '../events.ts';
import type { CampaignReplay } from '../file.ts';
import { foldCampaign } from '../fold.ts';
import { logOf, lineWords, type Audit } from '../log.ts';
import { settleOneTime } from '../weather/one-time.ts';
import { playedWith } from '../arrivals/scheduled-sides.ts';
import { isStepEvent, slotOf } from '../steps/slots.ts';
import { recordsBefore, type Campaign } from '../state.ts';
import { reworked } from '../steps/rework.ts';
import { throwsOf, type Throw } from '../dice/throws.ts';
import { closeTurn } from '../turn.ts';

export interface Discrepancy {
  /** The event's number in the journal. */
  readonly n: number;
  readonly turn: Turn;
  readonly cause: 'tables' | 'seed' | 'newer' | 'witness';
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
      if (lapsed) return { ...event, caps: now.caps };
      const isPlayed = (order: string): boolean =>
        playedWith(before.game, event, ownerOf(before.game, order)?.id ?? '');
      return {
        ...now,
        applied: now.applied.filter(({ order }) => isPlayed(order)),
        carried: now.carried.filter(isPlayed),
        skipped: event.skipped,
        entries: event.entries,
      };
    }
    default:
      return undefined;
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
    !roll.typed && !sameJson(roll, rollFor(before, purpose, roll.faces.length, die));
  const offSeed =
    event.type === 'chart'
      ? chartThrows(before, event, alone).every((throws) => throws.some(isOff))
      : throwsOf(before.current, event).some(isOff);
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
      const events = record.events.slice(0, i);
      const current = { turn: record.turn, game, corrections, settings, sides, events };
      const seed = seeds.findLast(({ from }) => from < entry.n)?.seed ?? state.seed;
      const before = { ...rehearsal(state), game, seed, records: [...earlier, current], current };
      return check(before, whole, entry, alone);
    });
  });
}

function witnessFaults(whole: CampaignReplay, audit: Audit): Discrepancy[] {
  return logOf(whole, audit).flatMap(({ turn, lines }) =>
    lines.flatMap((line) => {
      const { n, findings = [] } = line;
      return findings
        .filter(({ fault }) => fault)
        .map(({ text }): Discrepancy => {
          const place = `Event ${n} (${turnText(turn)}, ${lineWords(whole.state.game, line).topic})`;
          return { n, turn, cause: 'witness', message: `${place}: ${text}.` };
        });
    }),
  );
}

/** A campaign with witnessed dice needs its `audit`. */
export function discrepancies(whole: CampaignReplay, audit?: Audit): Discrepancy[] {
  const newer = newerEvents(whole).map((n): Discrepancy => {
    const turn = whole.folded.findLast((entry) => entry.n <= n)?.event.turn ?? whole.state.setup.turn;
    const message = `Event ${n} was made by a newer Adjutant. It is kept as it is.`;
    return { n, turn, cause: 'newer', message };
  });
  // Today's rules cannot judge what follows an event that they cannot read.
  const unread = whole.setAside.find(({ code }) => code === 'newer-format')?.tap ?? Infinity;
  const others = reworkings(whole).filter(
    ({ n, cause }) => n < unread && !(cause === 'seed' && audit?.has(n)),
  );
  return [...others, ...(audit ? witnessFaults(whole, audit) : []), ...newer];
}
