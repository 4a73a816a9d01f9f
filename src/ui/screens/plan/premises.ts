// The plan's inputs in the URL. What the URL leaves out comes from the open campaign, or from a new full game.
import { knownIn, type Premises } from '../../../campaign/plan.ts';
import { MAX_STANDING } from '../../../campaign/situation.ts';
import { factsOf, NO_FACTS, type Campaign, type SideFacts } from '../../../campaign/state.ts';
import { rules } from '../../../data/rules.ts';
import { InputError } from '../../../kernel/errors.ts';
import { unique } from '../../../kernel/lists.ts';
import { findNamed } from '../../../kernel/names.ts';
import { turnAfter, turnsBetween } from '../../../ocs/calendar.ts';
import { parseTurn } from '../../../ocs/dates.ts';
import { formatMaps, fullMaps, parseMaps, parseMapSet } from '../../../ocs/maps.ts';
import { sideNamed } from '../../../ocs/rules.ts';
import type { Side } from '../../../ocs/side.ts';
import { OPTIONS } from '../../../ocs/situation.ts';
import type { Query } from '../../parts/query.ts';

const { game } = rules;

const DEFAULT_TURNS = 9;

// An empty parameter is no parameter, so these stand for "nothing", against what the campaign says.
const NONE = 'none';
const HISTORICAL = 'historical';

/** The prefix of the parameters that hold the what-if. */
export const WHAT_IF = 'if-';

const FACT_PARAMS = ['schwerpunkt', 'facts', 'status', 'rail'];
export const WHAT_IF_PARAMS = FACT_PARAMS.map((name) => WHAT_IF + name);
export const SIDE_PARAMS = [...FACT_PARAMS, ...WHAT_IF_PARAMS, 'sp'];
export const ALL_PARAMS = ['date', 'to', 'turns', 'maps', 'options', 'side', ...SIDE_PARAMS];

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
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InputError('bad-number', `${what} must be a whole number from ${min} to ${max}, not "${text}".`);
}

function param<T>(query: Query, name: string, read: (text: string) => T, fallback: T): T {
  const text = query.get(name);
  return text ? read(text) : fallback;
}

function readRail(text: string): SideFacts['rail'] {
  return Object.fromEntries(
    readList(text).map((item) => {
      const [set = '', ...cap] = item.split(':');
      return [parseMapSet(game, set), readWhole(cap.join(':'), 'A rail cap', 0, MAX_STANDING)];
    }),
  );
}

export function readFacts(query: Query, side: Side, base: SideFacts, prefix = ''): SideFacts {
  const focus = (text: string): string | undefined =>
    text === HISTORICAL ? undefined : parseMapSet(game, text);
  const facts = (text: string): string[] => readIds(text, side.facts, 'fact');
  const status = (text: string): number | undefined =>
    text === NONE ? undefined : readWhole(text, 'A supply status', 0, MAX_STANDING);
  return {
    focus: param(query, `${prefix}schwerpunkt`, focus, base.focus),
    facts: param(query, `${prefix}facts`, facts, base.facts),
    status: param(query, `${prefix}status`, status, base.status),
    rail: param(query, `${prefix}rail`, readRail, base.rail),
  };
}

function written({ focus, facts, status, rail }: SideFacts): Record<string, string> {
  return {
    schwerpunkt: focus ?? HISTORICAL,
    facts: listParam(facts.toSorted()),
    status: String(status ?? NONE),
    rail: listParam(Object.entries(rail).map((cap) => cap.join(':'))),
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
export function readPremises(query: Query, campaign: Campaign | undefined): Premises {
  const settings = campaign?.current.settings;
  const side = param(query, 'side', (text) => sideNamed(rules, text), rules.sides[0]);
  const turn = (text: string): string => parseTurn(game, text);
  const first = param(query, 'date', turn, campaign?.current.turn ?? game.turns[0] ?? '');
  const end = settings && first <= settings.last ? settings.last : (game.turns.at(-1) ?? first);
  const count = (text: string): number => readWhole(text, 'The number of turns', 1, game.turns.length);
  const ahead = turnAfter(game, first, param(query, 'turns', count, DEFAULT_TURNS) - 1) ?? end;
  const last = param(query, 'to', turn, ahead < end ? ahead : end);
  turnsBetween(game, first, last);
  const maps = param(query, 'maps', (text) => parseMaps(game, text), settings?.maps ?? fullMaps(game));
  const choices = OPTIONS.map((id) => ({ id, name: id }));
  const options = param(
    query,
    'options',
    (text) => readIds(text, choices, 'option'),
    settings?.options ?? [],
  );
  const isNow =
    campaign?.current.turn === first &&
    formatMaps(game, maps) === formatMaps(game, campaign.current.settings.maps);
  const facts = readFacts(query, side, campaignFacts(campaign, side));
  return { side, first, last, end, maps, options, facts, ...(isNow && { known: knownIn(campaign, side) }) };
}
