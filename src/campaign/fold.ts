import { InputError, messageOf } from '../kernel/errors.ts';
import type { Entry } from '../kernel/journal.ts';
import { checkTurn, turnAfter, turnsBetween, turnText } from '../ocs/calendar.ts';
import { checkMaps } from '../ocs/maps.ts';
import type { Game } from '../ocs/game.ts';
import { NO_FACTS, type SideFacts } from '../ocs/situation.ts';
import type { CampaignEvent, EventOf } from './events.ts';
import { isTableEvent, stepOf } from './slots.ts';
import type { Campaign, Settings, TurnRecord } from './state.ts';

type OpenRecord = { -readonly [Key in keyof TurnRecord]: TurnRecord[Key] } & { events: CampaignEvent[] };

function checkKnown(ids: readonly string[], known: readonly { id: string }[], what: string): void {
  const unknown = ids.find((id) => !known.some((thing) => thing.id === id));
  if (unknown !== undefined)
    throw new InputError(`unknown-${what.replace(' ', '-')}`, `Unknown ${what} "${unknown}".`);
}

function changeSettings(game: Game, before: Settings, event: EventOf<'settings' | 'setup'>): Settings {
  const { last = before.last, maps = before.maps, options = before.options } = event;
  turnsBetween(game, checkTurn(game, event.turn), checkTurn(game, last));
  const named = event.type === 'settings' ? event.extras : undefined;
  const isSide = (id: string): boolean => game.sides.some((side) => side.id === id);
  const sides = event.sides ?? (named ? [game.sides[0].id, ...named.filter(isSide)] : before.sides);
  checkKnown(sides, game.sides, 'side');
  const extras = named?.filter((id) => !isSide(id)) ?? before.extras;
  return { ...before, last, maps: checkMaps(game, maps), options, sides, extras };
}

const withoutNulls = (figures: Readonly<Record<string, number | null>>): Record<string, number> =>
  Object.fromEntries(Object.entries(figures).filter((pair): pair is [string, number] => pair[1] !== null));

function changeFacts(game: Game, before: SideFacts, event: EventOf<'facts'>): SideFacts {
  const { focus = before.focus, status = before.status, facts = {} } = event;
  const rail = withoutNulls({ ...before.rail, ...event.rail });
  const shifts = withoutNulls({ ...before.shifts, ...event.shifts });
  checkKnown(Object.keys(facts), game.sides.find(({ id }) => id === event.side)?.facts ?? [], 'fact');
  checkKnown([...Object.keys(rail), ...(focus ? [focus] : [])], game.mapSets, 'map set');
  return {
    ...(focus && { focus }),
    ...(typeof status === 'number' && { status }),
    facts: [...before.facts.filter((id) => !(id in facts)), ...Object.keys(facts).filter((id) => facts[id])],
    rail,
    ...(Object.keys(shifts).length > 0 && { shifts }),
  };
}

/** What may still be done once the last turn is closed. */
const AFTER_THE_END: readonly CampaignEvent['type'][] = ['settings', 'note', 'chart'];

function apply(game: Game, records: OpenRecord[], current: OpenRecord, event: CampaignEvent): void {
  const record = event.type === 'note' ? records.findLast(({ turn }) => turn === event.turn) : current;
  if (
    record?.turn !== event.turn ||
    event.type === 'setup' ||
    (record.closed && !AFTER_THE_END.includes(event.type))
  ) {
    throw new InputError('wrong-turn', `It does not belong on ${turnText(current.turn)}.`);
  }
  if ('side' in event && event.side !== undefined) checkKnown([event.side], game.sides, 'side');
  if (isTableEvent(event)) stepOf(game, event);
  record.events.push(event);
  if (event.type === 'settings') record.settings = changeSettings(game, record.settings, event);
  else if (event.type === 'facts') {
    record.sides = {
      ...record.sides,
      [event.side]: changeFacts(game, record.sides[event.side] ?? NO_FACTS, event),
    };
  } else if (event.type === 'weather') {
    checkKnown(event.zones, game.zones, 'zone');
    checkKnown([event.ground], game.weather.grounds, 'weather');
    checkKnown([event.flight], game.weather.flights, 'flight');
  } else if (event.type === 'initiative') {
    checkKnown([event.winner, ...event.rolls.map(({ side }) => side)], game.sides, 'side');
  } else if (event.type === 'phase') checkKnown([event.first], game.sides, 'side');
  else if (event.type === 'forces') checkKnown(event.set ? [event.set] : [], game.mapSets, 'map set');
  else if (event.type === 'close') record.closed = event;
  const next = current.closed && current.turn < current.settings.last && turnAfter(game, current.turn);
  if (next) records.push({ turn: next, game, settings: current.settings, sides: current.sides, events: [] });
}

/** Sorts the events that stand into turns, and carries settings and facts forward. */
export function foldCampaign(game: Game, entries: readonly Entry<CampaignEvent>[], seed: string): Campaign {
  const setup = entries[0]?.event;
  if (setup?.type !== 'setup') throw new InputError('bad-event', 'Event 2 does not set up a campaign.');
  if (setup.game !== game.id) {
    throw new InputError(
      'other-game',
      `This is a campaign of "${setup.game}", which this Adjutant does not know.`,
    );
  }
  const { last, maps, options, scenario } = setup;
  if (scenario !== undefined) checkKnown([scenario], game.scenarios, 'scenario');
  const start = { last, maps, options, sides: [game.sides[0].id], extras: [], ...(scenario && { scenario }) };
  const settings = changeSettings(game, start, setup);
  let current: OpenRecord = { turn: setup.turn, game, settings, sides: {}, events: [setup] };
  const records = [current];
  for (const { event, n } of entries.slice(1)) {
    try {
      apply(game, records, current, event);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.code, `Event ${n} (${event.type}) makes no sense. ${messageOf(error)}`);
    }
    current = records.at(-1) ?? current;
  }
  return { game, seed, setup, records, current };
}
