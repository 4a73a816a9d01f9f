// The player's own named counts.
import { InputError } from '../../kernel/errors.ts';
import type { Turn } from '../../ocs/calendar.ts';
import { sideNamed } from '../../ocs/game.ts';
import { scenarioOf } from '../../ocs/scenarios.ts';
import type { EventOf } from '../events.ts';
import { checkTyped } from '../fields.ts';
import { eventsUpTo, onTurn, type Campaign, type CampaignCommand, type TurnRecord } from '../state.ts';

export const MAX_COUNT = 9999;
const MAX_NAME_LENGTH = 60;

interface Count {
  readonly name: string;
  readonly value: number;
}

export interface Tracker extends Count {
  /** Oldest first, each change with the count that it led to. */
  readonly history: readonly { readonly event: EventOf<'tracker'>; readonly total: number }[];
}

const keyOf = (name: string): string => name.toLowerCase();

const named = (trackers: readonly Tracker[], name: string): Tracker | undefined =>
  trackers.find((one) => keyOf(one.name) === keyOf(name));

interface Kept {
  name: string;
  value: number;
  history: Tracker['history'][number][];
}

/** The counts as they stood at the end of a turn, or stand now. */
export function trackersOn(campaign: Campaign, record: TurnRecord): Tracker[] {
  let kept: Kept[] = [];
  // A count answers to its earlier names too, as another seat may have moved it by one of them.
  const known = new Map<string, Kept>();
  for (const event of eventsUpTo(campaign, record, 'tracker')) {
    const { name, act, value, to = name } = event;
    if (act === 'start' && !named(kept, name)) {
      const started = { name, value, history: [{ event, total: value }] };
      kept.push(started);
      known.set(keyOf(name), started);
    }
    const tracker = known.get(keyOf(name));
    if (!tracker || act === 'start') continue;
    if (act === 'drop') kept = kept.filter((one) => one !== tracker);
    else if (act === 'add') tracker.value += value;
    else if ((named(kept, to) ?? tracker) === tracker)
      known.set(keyOf(to), Object.assign(tracker, { name: to }));
    else continue;
    tracker.history.push({ event, total: tracker.value });
  }
  return kept;
}

/** What the scenario gives each side at its start, unless that is tracked already. */
export function scenarioCounts(campaign: Campaign): Count[] {
  const { game, current } = campaign;
  const trackers = trackersOn(campaign, current);
  return Object.entries(scenarioOf(game, current.settings.scenario)?.counts ?? {})
    .flatMap(([side, own]) =>
      Object.entries(own).map(([name, value]) => ({ name: `${sideNamed(game, side).name} ${name}`, value })),
    )
    .filter(({ name }) => !named(trackers, name));
}

function checkCount(value: number): number {
  if (Number.isInteger(value * 4) && Math.abs(value) <= MAX_COUNT) return value;
  throw new InputError(
    'bad-number',
    `A count must be from -${MAX_COUNT} to ${MAX_COUNT}, in quarters at the finest, not ${value}.`,
  );
}

function trackerNamed(campaign: Campaign, name: string): Tracker {
  const tracker = named(trackersOn(campaign, campaign.current), name);
  if (!tracker) throw new InputError('unknown-tracker', `There is no tracker "${name}".`);
  return tracker;
}

/** A name that no count has, other than the one called `own`. */
function freeName(campaign: Campaign, typed: string, own?: string): string {
  const name = checkTyped(typed, 'A name', MAX_NAME_LENGTH);
  const taken = named(trackersOn(campaign, campaign.current), name);
  if (taken && taken.name !== own)
    throw new InputError('name-taken', `There is a tracker "${taken.name}" already.`);
  return name;
}

export function startTrackers(turn: Turn, counts: readonly Count[]): CampaignCommand {
  return onTurn(turn, (campaign) =>
    counts.map((count) => {
      const name = freeName(campaign, count.name);
      return { type: 'tracker', turn, name, act: 'start', value: checkCount(count.value) };
    }),
  );
}

export function addToTracker(turn: Turn, name: string, value: number): CampaignCommand {
  return onTurn(turn, (campaign) => {
    const tracker = trackerNamed(campaign, name);
    checkCount(tracker.value + value);
    return value === 0 ? [] : [{ type: 'tracker', turn, name: tracker.name, act: 'add', value }];
  });
}

export function renameTracker(turn: Turn, from: string, typed: string): CampaignCommand {
  return onTurn(turn, (campaign) => {
    const { name } = trackerNamed(campaign, from);
    const to = freeName(campaign, typed, name);
    return to === name ? [] : [{ type: 'tracker', turn, name, act: 'rename', value: 0, to }];
  });
}

export function dropTracker(turn: Turn, name: string): CampaignCommand {
  return onTurn(turn, (campaign) =>
    named(trackersOn(campaign, campaign.current), name)
      ? [{ type: 'tracker', turn, name, act: 'drop', value: 0 }]
      : [],
  );
}
