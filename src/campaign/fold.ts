import { found, InputError } from '../kernel/errors.ts';
import { ALONE, type Entry, type FoldContext } from '../kernel/journal.ts';
import { byId } from '../kernel/lists.ts';
import { checkTurn, turnAfter, turnsBetween, turnText } from '../ocs/calendar.ts';
import { checkMaps } from '../ocs/maps.ts';
import type { Game } from '../ocs/game.ts';
import { NO_FACTS, type SideFacts } from '../ocs/situation.ts';
import { asPlayed } from './arrivals/as-played.ts';
import { behaviourOf } from './basis.ts';
import { afterCorrection, printedGame } from './corrections/in-force.ts';
import type { CampaignEvent, EventOf } from './events.ts';
import { checkDice } from './dice/possible.ts';
import { isTableEvent, stepOf } from './steps/slots.ts';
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
  checkKnown(Object.keys(facts), byId(game.sides, event.side)?.facts ?? [], 'fact');
  checkKnown([...Object.keys(rail), ...(focus ? [focus] : [])], game.mapSets, 'map set');
  return {
    ...(focus && { focus }),
    ...(typeof status === 'number' && { status }),
    facts: [...before.facts.filter((id) => !(id in facts)), ...Object.keys(facts).filter((id) => facts[id])],
    rail,
    ...(Object.keys(shifts).length > 0 && { shifts }),
  };
}

/** The turn that an event goes into; nothing if it holds, and that turn is still to come. */
function recordFor(records: OpenRecord[], current: OpenRecord, event: CampaignEvent): OpenRecord | undefined {
  // A later last turn lets a finished campaign go on.
  const open = event.turn === current.turn && (!current.closed || event.type === 'settings');
  if (open && event.type !== 'setup') return current;
  if (behaviourOf(current.game, event).holds) return records.findLast(({ turn }) => turn === event.turn);
  throw wrongTurn(current);
}

const wrongTurn = ({ turn }: OpenRecord): InputError =>
  new InputError('wrong-turn', `It does not belong on ${turnText(turn)}.`);

function apply(records: readonly OpenRecord[], record: OpenRecord, event: CampaignEvent): void {
  const { game } = record;
  if ('side' in event && event.side !== undefined) checkKnown([event.side], game.sides, 'side');
  if (isTableEvent(event)) stepOf(game, event);
  checkDice(record.game, event);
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
  else if (event.type === 'correction' || event.type === 'retraction')
    Object.assign(record, afterCorrection(records, record, event));
  else if (event.type === 'close') {
    record.closed = event;
    record.game = asPlayed(record.game, event);
  }
}

function firstRecord(game: Game, setup: EventOf<'setup'>): OpenRecord {
  if (setup.game !== game.id) {
    throw new InputError(
      'other-game',
      `This is a campaign of "${setup.game}", which this Adjutant does not know.`,
    );
  }
  const { turn, last, maps, options, scenario } = setup;
  if (scenario !== undefined) checkKnown([scenario], game.scenarios, 'scenario');
  const start = { last, maps, options, sides: [game.sides[0].id], extras: [], ...(scenario && { scenario }) };
  return { turn, game, settings: changeSettings(game, start, setup), sides: {}, events: [setup] };
}

/**
 * An earlier state's records, copied from the first turn that `entries` can change. So while a record is the same
 * value, so is all before it, and what was worked out from it still holds.
 */
function reopened({ records, current }: Campaign, entries: readonly Entry<CampaignEvent>[]): OpenRecord[] {
  const first = entries.reduce((turn, { event }) => (event.turn < turn ? event.turn : turn), current.turn);
  return records.map((record) =>
    record.turn < first ? (record as OpenRecord) : { ...record, events: [...record.events] },
  );
}

/** Sorts the events that stand into turns, and carries settings and facts forward. */
export function foldCampaign(
  played: Game,
  entries: readonly Entry<CampaignEvent>[],
  seed: string,
  { seat, witnessing, refuse, earlier }: FoldContext<Campaign> = ALONE,
): Campaign {
  const game = printedGame(played);
  const setup = entries[0]?.event;
  if (setup?.type !== 'setup') throw new InputError('bad-event', 'Event 2 does not set up a campaign.');
  const from = earlier && printedGame(earlier.state.game) === game ? earlier : undefined;
  const rest = entries.slice(from?.count ?? 1);
  const records = from ? reopened(from.state, rest) : [firstRecord(game, setup)];
  let current = found(records.at(-1), 'turn');
  // Made on a turn that another seat's undo has put back in the future.
  const early: Entry<CampaignEvent>[] = [];
  const senseless = (entry: Entry, { code, message }: InputError): void =>
    refuse(entry, new InputError(code, `Event ${entry.n} (${entry.event.type}) makes no sense. ${message}`));
  const take = (entry: Entry<CampaignEvent>): void => {
    try {
      const record = recordFor(records, current, entry.event);
      if (record) apply(records, record, entry.event);
      else early.push(entry);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      senseless(entry, error);
    }
  };
  for (const entry of rest) {
    take(entry);
    const turn =
      current.closed && current.turn < current.settings.last && turnAfter(current.game, current.turn);
    if (!turn) continue;
    const { corrections, sides } = current;
    current = { turn, game: current.game, corrections, settings: current.settings, sides, events: [] };
    records.push(current);
    early.splice(0).forEach(take);
  }
  for (const entry of early) senseless(entry, wrongTurn(current));
  return {
    game: current.game,
    seed,
    ...(seat && { seat }),
    ...(witnessing && { witnessing }),
    setup,
    records,
    current,
  };
}
