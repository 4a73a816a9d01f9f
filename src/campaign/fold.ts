import { InputError, messageOf } from '../kernel/errors.ts';
import type { Entry } from '../kernel/journal.ts';
import { checkTurn, turnAfter, turnsBetween, turnText } from '../ocs/calendar.ts';
import { checkMaps } from '../ocs/maps.ts';
import type { Rules } from '../ocs/rules.ts';
import type { CampaignEvent, EventOf } from './events.ts';
import { NO_FACTS, type Campaign, type Settings, type SideFacts, type TurnRecord } from './state.ts';

type OpenRecord = { -readonly [Key in keyof TurnRecord]: TurnRecord[Key] } & { events: CampaignEvent[] };

function checkKnown(ids: readonly string[], known: readonly { id: string }[], what: string): void {
  const unknown = ids.find((id) => !known.some((thing) => thing.id === id));
  if (unknown !== undefined)
    throw new InputError(`unknown-${what.replace(' ', '-')}`, `Unknown ${what} "${unknown}".`);
}

function changeSettings({ game }: Rules, before: Settings, event: EventOf<'settings' | 'setup'>): Settings {
  const { last = before.last, maps = before.maps, options = before.options } = event;
  turnsBetween(game, checkTurn(game, event.turn), checkTurn(game, last));
  const extras = (event.type === 'settings' ? event.extras : undefined) ?? before.extras;
  return { last, maps: checkMaps(game, maps), options, extras };
}

function changeFacts({ game, sides }: Rules, before: SideFacts, event: EventOf<'facts'>): SideFacts {
  const { focus = before.focus, status = before.status, facts = {} } = event;
  const rail = Object.entries({ ...before.rail, ...event.rail }).filter(
    (cap): cap is [string, number] => cap[1] !== null,
  );
  checkKnown(Object.keys(facts), sides.find(({ id }) => id === event.side)?.facts ?? [], 'fact');
  checkKnown([...rail.map(([set]) => set), ...(focus ? [focus] : [])], game.mapSets, 'map set');
  return {
    ...(focus && { focus }),
    ...(typeof status === 'number' && { status }),
    facts: [...before.facts.filter((id) => !(id in facts)), ...Object.keys(facts).filter((id) => facts[id])],
    rail: Object.fromEntries(rail),
  };
}

/** What may still be done once the last turn is closed. */
const AFTER_THE_END: readonly CampaignEvent['type'][] = ['settings', 'note', 'chart'];

function apply(rules: Rules, records: OpenRecord[], current: OpenRecord, event: CampaignEvent): void {
  const record = event.type === 'note' ? records.findLast(({ turn }) => turn === event.turn) : current;
  if (
    record?.turn !== event.turn ||
    event.type === 'setup' ||
    (record.closed && !AFTER_THE_END.includes(event.type))
  ) {
    throw new InputError('wrong-turn', `It does not belong on ${turnText(current.turn)}.`);
  }
  const { game } = rules;
  if ('side' in event) checkKnown([event.side], rules.sides, 'side');
  record.events.push(event);
  if (event.type === 'settings') record.settings = changeSettings(rules, record.settings, event);
  else if (event.type === 'facts') {
    record.sides = {
      ...record.sides,
      [event.side]: changeFacts(rules, record.sides[event.side] ?? NO_FACTS, event),
    };
  } else if (event.type === 'weather') {
    checkKnown(event.zones, game.zones, 'zone');
    checkKnown([event.ground], game.weather.grounds, 'weather');
    checkKnown([event.flight], game.weather.flights, 'flight');
  } else if (event.type === 'initiative') {
    checkKnown([event.winner, ...event.rolls.map(({ side }) => side)], rules.sides, 'side');
  } else if (event.type === 'phase') checkKnown([event.first], rules.sides, 'side');
  else if (event.type === 'forces') checkKnown(event.set ? [event.set] : [], game.mapSets, 'map set');
  else if (event.type === 'close') record.closed = event;
  const next = current.closed && current.turn < current.settings.last && turnAfter(game, current.turn);
  if (next) records.push({ turn: next, settings: current.settings, sides: current.sides, events: [] });
}

/** Sorts the events that stand into turns, and carries settings and facts forward. */
export function foldCampaign(rules: Rules, entries: readonly Entry<CampaignEvent>[], seed: string): Campaign {
  const setup = entries[0]?.event;
  if (setup?.type !== 'setup') throw new InputError('bad-event', 'Event 2 does not set up a campaign.');
  if (setup.game !== rules.game.id) {
    throw new InputError(
      'other-game',
      `This is a campaign of "${setup.game}", which this Adjutant does not know.`,
    );
  }
  const settings = changeSettings(rules, { ...setup, extras: [] }, setup);
  let current: OpenRecord = { turn: setup.turn, settings, sides: {}, events: [setup] };
  const records = [current];
  for (const { event, n } of entries.slice(1)) {
    try {
      apply(rules, records, current, event);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.code, `Event ${n} (${event.type}) makes no sense. ${messageOf(error)}`);
    }
    current = records.at(-1) ?? current;
  }
  return { rules, seed, setup, records, current };
}
