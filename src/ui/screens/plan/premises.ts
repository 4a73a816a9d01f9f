// The plan's inputs in the URL. What the URL leaves out comes from the open campaign, or from a new full game.
import { knownIn, rollerNamed, type Premises } from '../../../campaign/forecast/plan.ts';
import { MAX_STANDING } from '../../../campaign/situation.ts';
import { factsOf, type Campaign } from '../../../campaign/state.ts';
import { InputError } from '../../../kernel/errors.ts';
import { byId, unique } from '../../../kernel/lists.ts';
import { findNamed } from '../../../kernel/names.ts';
import { turnAfter, turnsBetween } from '../../../ocs/calendar.ts';
import { parseTurn } from '../../../ocs/dates.ts';
import { formatMaps, fullMaps, parseMaps, parseMapSet } from '../../../ocs/maps.ts';
import { sideNamed, type Game } from '../../../ocs/game.ts';
import { scenarioNamed, scenarioOf } from '../../../ocs/scenarios.ts';
import type { Side } from '../../../ocs/side.ts';
import { NO_FACTS, type SideFacts } from '../../../ocs/situation.ts';
import { usualSide } from '../../game/my-side.ts';
import { numberWithin } from '../../parts/bounds.ts';
import type { Query } from '../../parts/query.ts';

const DEFAULT_TURNS = 9;

// An empty parameter is no parameter, so these stand for "nothing", against what the campaign says.
const NONE = 'none';
const HISTORICAL = 'historical';

/** The prefix of the parameters that hold the what-if. */
export const WHAT_IF = 'if-';

const FACT_PARAMS = ['schwerpunkt', 'facts', 'status', 'rail', 'shift'];
export const WHAT_IF_PARAMS = FACT_PARAMS.map((name) => WHAT_IF + name);
export const SIDE_PARAMS = [...FACT_PARAMS, ...WHAT_IF_PARAMS, 'for', 'sp'];
export const ALL_PARAMS = ['date', 'to', 'turns', 'maps', 'options', 'scenario', 'side', ...SIDE_PARAMS];

export const cleared = (names: readonly string[]): Record<string, undefined> =>
  Object.fromEntries(names.map((name) => [name, undefined]));

export const listParam = (items: readonly string[]): string => items.join() || NONE;
const readList = (text: string): string[] => (text === NONE ? [] : text.split(','));

const readIds = <Id extends string>(
  text: string,
  among: readonly { id: Id; name: string }[],
  what: string,
): Id[] => unique(readList(text).map((name) => findNamed(name, among, what).id));

function readWhole(text: string, what: string, min: number, max: number): number {
  const value = numberWithin(text, { min, max });
  if (value !== undefined) return value;
  throw new InputError('bad-number', `${what} must be a whole number from ${min} to ${max}, not "${text}".`);
}

function param<T>(query: Query, name: string, read: (text: string) => T, fallback: T): T {
  const text = query.get(name);
  return text ? read(text) : fallback;
}

/** Reads `gbii:3,cb:1`. */
function readFigures(
  text: string,
  readId: (name: string) => string,
  what: string,
  min: number,
): Record<string, number> {
  return Object.fromEntries(
    readList(text).map((item) => {
      const [name = '', ...figure] = item.split(':');
      return [readId(name), readWhole(figure.join(':'), what, min, MAX_STANDING)];
    }),
  );
}

export function readFacts(game: Game, query: Query, side: Side, base: SideFacts, prefix = ''): SideFacts {
  const rail = (text: string): SideFacts['rail'] =>
    readFigures(text, (set) => parseMapSet(game, set), 'A rail cap', 0);
  const steps = side.steps.map(({ id }) => ({ id, name: id }));
  const shifts = (text: string): SideFacts['shifts'] =>
    readFigures(text, (step) => findNamed(step, steps, 'roll').id, 'A shift', -MAX_STANDING);
  const focus = (text: string): string | undefined =>
    text === HISTORICAL ? undefined : parseMapSet(game, text);
  const facts = (text: string): string[] => readIds(text, side.facts, 'fact');
  const status = (text: string): number | undefined =>
    text === NONE ? undefined : readWhole(text, 'A supply status', 0, MAX_STANDING);
  return {
    focus: param(query, `${prefix}schwerpunkt`, focus, base.focus),
    facts: param(query, `${prefix}facts`, facts, base.facts),
    status: param(query, `${prefix}status`, status, base.status),
    rail: param(query, `${prefix}rail`, rail, base.rail),
    shifts: param(query, `${prefix}shift`, shifts, base.shifts),
  };
}

function written({ focus, facts, status, rail, shifts = {} }: SideFacts): Record<string, string> {
  return {
    schwerpunkt: focus ?? HISTORICAL,
    facts: listParam(facts.toSorted()),
    status: String(status ?? NONE),
    rail: listParam(Object.entries(rail).map((cap) => cap.join(':'))),
    shift: listParam(Object.entries(shifts).flatMap((shift) => (shift[1] === 0 ? [] : shift.join(':')))),
  };
}

/** The parameters for these facts, where they are not those of `base`. Without one, all of them. */
export function factsParams(
  facts: SideFacts,
  base?: SideFacts,
  prefix = '',
): Record<string, string | undefined> {
  const usual = base ? written(base) : {};
  return Object.fromEntries(
    Object.entries(written(facts)).map(([name, text]) => [
      prefix + name,
      text === usual[name] ? undefined : text,
    ]),
  );
}

export const campaignFacts = (campaign: Campaign | undefined, side: Side): SideFacts =>
  campaign ? factsOf(campaign.current, side) : NO_FACTS;

/** Throws an `InputError` that names what is wrong with the URL. */
export function readPremises(game: Game, query: Query, campaign: Campaign | undefined): Premises {
  const settings = campaign?.current.settings;
  const usual = byId(game.sides, usualSide() ?? game.keep[0]) ?? game.sides[0];
  const side = param(query, 'side', (text) => sideNamed(game, text), usual);
  const whose = param(query, 'for', (text) => rollerNamed(side, text), undefined);
  const scenario = param(query, 'scenario', (text) => scenarioNamed(game, text).id, settings?.scenario);
  const start = scenarioOf(game, scenario);
  const turn = (text: string): string => parseTurn(game, text);
  const first = param(query, 'date', turn, campaign?.current.turn ?? start?.first ?? game.turns[0] ?? '');
  const played = settings?.last ?? start?.last ?? '';
  const end = first <= played ? played : (game.turns.at(-1) ?? first);
  const count = (text: string): number => readWhole(text, 'The number of turns', 1, game.turns.length);
  const ahead = turnAfter(game, first, param(query, 'turns', count, DEFAULT_TURNS) - 1) ?? end;
  const last = param(query, 'to', turn, ahead < end ? ahead : end);
  turnsBetween(game, first, last);
  const maps = param(
    query,
    'maps',
    (text) => parseMaps(game, text),
    settings?.maps ?? fullMaps(game, start?.maps),
  );
  const choices = game.options.map(({ id }) => ({ id, name: id }));
  const options = param(
    query,
    'options',
    (text) => readIds(text, choices, 'option'),
    settings?.options ?? [],
  );
  const isNow =
    campaign?.current.turn === first &&
    scenario === settings?.scenario &&
    formatMaps(game, maps) === formatMaps(game, campaign.current.settings.maps);
  const facts = readFacts(game, query, side, campaignFacts(campaign, side));
  return {
    side,
    whose,
    first,
    last,
    end,
    maps,
    options,
    scenario,
    facts,
    ...(isNow && { known: knownIn(campaign, side) }),
  };
}
