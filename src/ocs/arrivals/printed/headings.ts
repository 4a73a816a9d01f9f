// What stands before an entry's colon: its map sets, its kind, its place and its conditions.
import { matchNamed } from '../../../kernel/names.ts';
import { listText } from '../../../kernel/text.ts';
import type { Geography } from '../../maps.ts';
import type { EntryFields } from '../entry-schema.ts';
import type { Site } from '../schedule.ts';

export type Head = Omit<EntryFields, 'id' | 'items' | 'in' | 'out'>;

export type PrintedEntry = Head & Partial<Record<'items' | 'in' | 'out', string[]>>;

const POOL = 'Emergency (?:Reinforcements?|Reserves?|Pool)';
const DASHES = /^[\s—:,-]+|[\s—:,-]+$/g;

/** How a heading can start, when it does not start with a map set. */
export const PHRASES = String.raw`Remove|Withdraw|Exchange|Replace|Disband|Optional|Add to Emergency|Release from|If not already|Convert into|Rebuild Allowed|(?:At|In) (?:any|or)|Anywhere|Any(?= ?[—-])|Entry(?! of)|Dead Pile(?= ?:)|Within \d`;

/** Any name of a map set, as a pattern. */
export function setPattern({ mapSets }: Geography): string {
  const names = mapSets.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const escaped = names.sort((a, b) => b.length - a.length).map((name) => name.replace(/[^\w ']/g, '\\$&'));
  return `(?:${escaped.join('|')})`;
}

function siteIn(phrase: string): Site | undefined {
  const [, adjacent, of, sites, supply] =
    /^(?:at|in) (or adjacent to )?any (\S+) ((?:HQ|air ?base)(?: or (?:HQ|air ?base))?)(?: hex)?( in trace supply)?$/i.exec(
      phrase,
    ) ?? [];
  if (!of || !sites) return undefined;
  return {
    at: sites.split(/ or /i).map((site) => (/hq/i.test(site) ? 'hq' : 'airbase')),
    of,
    ...(supply && { inSupply: true }),
    ...(adjacent && { orAdjacent: true }),
  };
}

type Meaning = readonly [phrase: string, head: (found: string, phrase: string) => Head];

/** The first whose pattern is the whole phrase. */
const MEANINGS: readonly Meaning[] = [
  ['|Arriv(?:e|als?)|Reinforcements?|Markers|Air(?:craft| Units)?', () => ({})],
  ['Remove if not (?:currently )?in an? (.+) Hex', (hex) => ({ kind: 'remove', ask: { kind: 'unless-in', hex } })],
  ['Remov(?:e|als?)|Withdraw(?:als?)?|Disband', () => ({ kind: 'remove' })],
  ['(?:Remove|Withdraw|Disband)\\b.+', (_, note) => ({ kind: 'remove', note })],
  ['Exchange|Replace', () => ({ kind: 'exchange' })],
  [`(?:Add to|Available as) ${POOL}`, () => ({ kind: 'pool-add' })],
  [`Add to ${POOL}.* if the division is still there.*`, () => ({ kind: 'pool-add', ask: { kind: 'with-division' } })],
  [`Add to ${POOL}.+`, (_, note) => ({ kind: 'pool-add', note })],
  [`(?:If not already released|Release) from ${POOL}(?:,? if not already)?`, () => ({ kind: 'pool-release' })],
  ['Convert (?:in)?to Repls', () => ({ kind: 'convert' })],
  ['Rebuild(?: Allowed)?', () => ({ kind: 'rebuild' })],
  ['(?:Optional|Available)(?: \\((.+)\\))?', (rule) => ({ ask: { kind: 'optional', ...(rule && { rule: rule.replace(/rule /i, '') }) } })],
  ['First Entry of .+ into (.+) this turn or after.*', (hex) => ({ ask: { kind: 'on-entry', hex } })],
  ['.+ Exchange', (_, note) => ({ kind: 'exchange', note })],
  ['Available for .+', (_, note) => ({ ask: { kind: 'optional' }, note })],
  ['(?:(?:In|To) (?:the )?)?Dead Pile', () => ({ place: 'Dead pile', deadPile: 'all' })],
  ['(?:If|When|Unless|Only|Once|After)\\b(?!.*\\b(?:remove|withdraw|exchange)\\b).+', (_, note) => ({ note })],
  ['(?:At|In|On|Any|Entry|Within|Hex)\\b.+|.*\\b(?:edge|\\w?\\d\\d\\.\\d\\d)\\b.*', (_, phrase) => {
    const site = siteIn(phrase);
    return { place: site ? { ...site, at: [...site.at] } : phrase };
  }],
]; // prettier-ignore

const MEANT = MEANINGS.map(([phrase, head]) => [new RegExp(`^(?:${phrase})$`, 'i'), head] as const);

function meaningOf(phrase: string): Head | undefined {
  for (const [pattern, head] of MEANT) {
    const match = pattern.exec(phrase);
    if (match) return head(match[1] ?? '', phrase);
  }
  return undefined;
}

function readTransfer(game: Geography, heading: string): Head {
  const [, from = '', pool, remark, to = ''] =
    new RegExp(`^Transfer (?:from )?(.+?)( ${POOL})?(?: \\((.+)\\))? to (.+)$`, 'i').exec(heading) ?? [];
  const [origin, goal] = [from, to].map((name) => matchNamed(name, game.mapSets)?.id);
  if (!origin || !goal) throw new Error(`A transfer names two of the game's map sets: ${setNames(game)}.`);
  const released = /^release from Emergency/i.test(remark ?? '');
  return {
    kind: 'transfer',
    from: origin,
    to: goal,
    ...(pool && { fromPool: 'direct' }),
    ...(released ? { fromPool: 'release-first' } : remark && { note: remark }),
  };
}

const setNames = ({ mapSets }: Geography): string =>
  listText(
    mapSets.map(({ name }) => name),
    'or',
  );

export const NO_SET = 'No map set is printed for this entry.';

/** An entry with no map set never takes that of the line above: the player is asked. */
function withoutSet(game: Geography, head: Head): Head {
  const note = [head.note, NO_SET].filter(Boolean).join('. ');
  return { ...head, note, on: head.kind ? 'any' : game.mapSets.map(({ id }) => id) };
}

export function readHeading(game: Geography, heading: string): Head {
  if (/^Transfer\b/i.test(heading)) return readTransfer(game, heading);
  const set = setPattern(game);
  const [start = '', names] =
    new RegExp(
      `^(?:(?:Anywhere )?on (?:either )?)?(${set}(?:(?:,| or| and/or) ${set})*)(?: Maps?)?(?!\\w)|^Any(?= ?[—-]|$)`,
      'i',
    ).exec(heading) ?? [];
  const named = (names?.match(new RegExp(set, 'gi')) ?? []).map((name) => matchNamed(name, game.mapSets));
  const sets = game.mapSets.filter((one) => named.includes(one)).map(({ id }) => id);
  const repeated = names
    ? new RegExp(` from ${sets.length === 1 ? names.replace(/[^\w ']/g, '\\$&') : '$^'}$`, 'i')
    : /$^/;
  const phrase = heading.slice(start.length).replace(DASHES, '').replace(repeated, '');
  const head = meaningOf(phrase);
  if (!head) {
    const known = start || game.mapSets.length === 1 ? 'a place' : `a map set (${setNames(game)})`;
    throw new Error(`"${phrase}" is neither ${known} nor a kind of entry, such as Remove.`);
  }
  if (game.mapSets.length === 1) return head;
  if (!start) return withoutSet(game, head);
  return { ...head, on: sets.length > 1 ? sets : (sets[0] ?? 'any') };
}
