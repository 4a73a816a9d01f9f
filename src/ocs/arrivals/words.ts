import { groupBy } from '../../kernel/lists.ts';
import { listText, plural } from '../../kernel/text.ts';
import { turnText } from '../calendar.ts';
import type { Game } from '../game.ts';
import { setName, type Geography } from '../maps.ts';
import type { Counter, Unit } from './counters.ts';
import type { Placement, ScheduledOrder, Warning } from './order.ts';
import { ownerOf } from './owners.ts';
import type { EntryHead } from './schedule.ts';

/** A unit, with the marks that an entry may put on it. */
type Marked = Unit & Partial<Pick<Counter, 'deadPile' | 'role'>>;

const words = (...parts: readonly (string | undefined | false)[]): string => parts.filter(Boolean).join(' ');

/** `EatG and CB`; nothing in a game without map sets. */
export const setsText = (game: Geography, sets: readonly string[], word = 'and'): string =>
  game.mapSets.length === 1
    ? ''
    : listText(
        sets.map((set) => setName(game, set)),
        word,
      );

/** `on CB`, if there is a map set to name. */
const placed = (preposition: string, where: string): string => where && ` ${preposition} ${where}`;

const withMark = (heading: string, { corrected }: EntryHead): string =>
  corrected ? `${heading} (corrected)` : heading;

const withPlace = (heading: string, entry: EntryHead): string =>
  withMark(entry.at ? `${heading}: ${entry.at}` : heading, entry);

export const EFFECT_NAMES: Readonly<Record<ScheduledOrder['effect'], string>> = {
  arrive: 'Arrive',
  remove: 'Remove',
  transfer: 'Transfer',
  exchange: 'Exchange',
  'pool-add': 'Add to pool',
  'pool-release': 'Release from pool',
  decide: 'Decide',
  'check-scenario': 'Check scenario',
  ignored: 'Does not apply',
};

/** `reduced`, `less one step` or `to the dead pile`, for a counter that is not at full strength. */
export function stateText(counter: Marked): string | undefined {
  if (counter.deadPile) return 'to the dead pile';
  if (counter.lessOneStep) return 'less one step';
  if (counter.lessSteps) return `less ${counter.lessSteps} steps`;
  return counter.reduced && 'reduced';
}

/** A counter within its formation: `I/201 Pz Bn`, `20-4-3 Inf Div (62)`, `51 Corps HQ`, `all counters`. */
export function counterLabel(unit: Unit): string {
  const { values, prefix, type, designation, formation, all } = unit;
  if (all) return formation ? 'all counters' : `${type} (all)`;
  if (formation ?? unit.leading) return words(values, designation, prefix, type);
  return words(values, prefix, type, designation && `(${designation})`);
}

/** A counter in the game's notation, whatever its state: `23 Pz Div (I/201 Pz Bn)`, `20-4-3 Inf Div (62)`. */
export function unitName(unit: Unit): string {
  return unit.formation ? `${unit.formation} (${counterLabel(unit)})` : counterLabel(unit);
}

const withState = (text: string, state: string | undefined): string => words(text, state && `[${state}]`);

/** A counter with its state: `Hs.123 [reduced]`. */
export function counterName(counter: Marked): string {
  return withState(unitName(counter), stateText(counter));
}

/** Counters that differ at most in designation: `20-4-3 Inf Div (62, 294)`, `I/6, II/6 Pz Bn`, `2x Ju.88`. */
function runText([first, ...more]: readonly Marked[]): string {
  if (!first) return '';
  const count = more.length + 1;
  const label = first.designation
    ? counterLabel({
        ...first,
        designation: [first, ...more].map(({ designation }) => designation).join(', '),
      })
    : words(count > 1 && `${count}x`, counterLabel(first) + (count > 1 && first.kind === 'point' ? 's' : ''));
  return withState(label, stateText(first));
}

function runsText(counters: readonly Marked[]): string[] {
  const alike = (unit: Marked): string =>
    [
      unit.leading ? unit.unit : !unit.designation,
      unit.values,
      unit.prefix,
      unit.type,
      stateText(unit),
    ].join();
  return [...groupBy(counters, alike).values()].map(runText);
}

/** Counters on one line, grouped as the booklet groups them. An exchange reads `A becomes B`. */
export function countersText(counters: readonly Marked[]): string {
  const leaving = counters.filter(({ role }) => role === 'out');
  const others = counters.filter(({ role }) => role !== 'out');
  if (leaving.length > 0 && others.length > 0)
    return `${countersText(leaving)} becomes ${countersText(others)}`;
  return [...groupBy(counters, ({ formation }) => formation)]
    .flatMap(([formation, group]) =>
      formation ? `${formation} (${runsText(group).join(', ')})` : runsText(group),
    )
    .join(', ');
}

/** `8 counters`; or `8+ counters`, when one stands for a whole formation, whose size the booklet does not give. */
export const countText = (counters: readonly Unit[]): string =>
  counters.some(({ all }) => all) ? `${counters.length}+ counters` : plural(counters.length, 'counter');

/** What an entry is, whatever the maps: `Transfer from EatG to CB`, `Removal from GBII`. */
export function entryHeading(game: Geography, entry: EntryHead): string {
  const where = entry.sets.length === 0 ? 'any map set' : setsText(game, entry.sets, 'or');
  const heading = {
    arrive: `Arrival${placed('on', where)}`,
    remove: `Removal${placed('from', where)}`,
    transfer: `Transfer from ${where} to ${setName(game, entry.to ?? '')}`,
    exchange: `Exchange${placed('on', where)}`,
    'pool-add': `Addition to the ${words(where, 'Emergency pool')}`,
    'pool-release': `Release from the ${words(where, 'Emergency pool')}`,
    convert: `Conversion to repls${placed('on', where)}`,
    rebuild: `Free rebuild${placed('on', where)}`,
    reorganise: `Reorganisation${placed('on', where)}`,
  }[entry.kind];
  return withPlace(heading, entry);
}

/** What an order does on these maps: `Arrive on CB`, `Remove from EatG`. */
export function orderHeading(game: Geography, order: ScheduledOrder): string {
  const { effect, entry } = order;
  const where = setsText(game, order.sets, order.question?.kind === 'either-set' ? 'or' : 'and');
  if (effect === 'transfer')
    return entryHeading(game, entry) + (order.pool ? ', out of the Emergency pool' : '');
  if (effect === 'ignored') return `${EFFECT_NAMES.ignored}: ${entryHeading(game, entry)}`;
  if (effect === 'pool-add') return withMark(`Add to the ${words(where, 'Emergency pool')}`, entry);
  if (effect === 'pool-release')
    return withMark(`Release${placed('onto', where)}, if still in the Emergency pool`, entry);
  return withPlace(EFFECT_NAMES[effect] + placed(effect === 'remove' ? 'from' : 'on', where), entry);
}

/** Why an order does or does not apply. */
export function reasonText(game: Geography, order: ScheduledOrder): string {
  if (game.mapSets.length === 1 && order.reason !== 'already-removed') return 'As scheduled.';
  const sets = setsText(game, order.sets);
  const are = order.sets.length > 1 ? 'are' : 'is';
  const from = setsText(game, order.entry.sets);
  const to = setName(game, order.entry.to ?? '');
  return {
    scheduled: 'As scheduled for all maps.',
    'set-counted': `${sets} ${are} in play, in full or short-sheeted.`,
    'any-set': 'This applies on every map set in play.',
    'set-out': `${sets} ${are} not in play.`,
    'never-arrived': `These came in on ${setsText(game, order.sets, 'or')}, so they are not in your game.`,
    'partial-arrival': `${sets} ${are} only partly in play, so your scenario says whether this happens.`,
    'partial-removal': 'The map set is only partly in play, so these counters may not be in your game.',
    'transfer-in': `A transfer from ${from}, which is not in play, so they arrive.`,
    'transfer-out': `A transfer to ${to}, which is not in play, so they leave the game${order.pool ? ', from the Emergency pool or the map' : ''}.`,
    'transfer-both': `${from} and ${to} are both in play, so moving them is up to you.`,
    'transfer-neither': `Neither ${from} nor ${to} is in play.`,
    'transfer-partial': `These do not come when ${to} is only partly in play.`,
    'pool-to-map': `Counters in the ${from} Emergency pool cannot march, so any still there enter on ${to}.`,
    'release-only': `${from} and ${to} are both in play: release them on ${from}, and moving them is up to you.`,
    'already-removed': 'The booklet lists this counter, but an earlier entry took it out of the game.',
  }[order.reason];
}

export function placementText(game: Geography, place: Placement): string {
  if ('from' in place)
    return `Ground units enter at a road or rail hex on the edge that faces ${setName(game, place.from)}.`;
  const sites = place.at.map((site) => (site === 'hq' ? 'HQ' : 'air base')).join(' or ');
  return `${words('Place at', place.orAdjacent && 'or next to', 'any', place.of, sites, place.inSupply && 'in trace supply')}.`;
}

/** An exchange that leaves it to the player which counters go. */
export const isPick = ({ effect, counters }: ScheduledOrder): boolean =>
  effect === 'exchange' && counters.every(({ role }) => role === 'in');

/** The standing rule for carrying out an order, where there is one. */
export function adviceText(game: Game, order: ScheduledOrder): string | undefined {
  const { id, effect, counters } = order;
  const advice = ownerOf(game, id)?.schedule.advice;
  if (isPick(order)) return counters.every(({ kind }) => kind === 'air') ? advice?.pickAir : advice?.pick;
  if (effect === 'exchange') return advice?.exchange;
  return effect === 'remove' && counters.some(({ kind }) => kind !== 'point') ? advice?.remove : undefined;
}

export function warningText(order: ScheduledOrder, warning: Warning): string {
  const who = countersText(order.counters.filter(({ id }) => warning.counters.includes(id)));
  const { detail = '' } = warning;
  return {
    gap: `${detail} lies between these map sets and is not in play, so the units have no way to march.`,
    'no-set-printed': 'The booklet names no map set here; this one is inferred from other entries.',
    'only-if-taken': `${who} leaves only if you took it. Otherwise the offer ends now.`,
    'may-be-elsewhere': `${who} may already be on ${detail}. There is only one such counter.`,
    'second-counter': `Another entry lists ${who} too. They are read as two counters; check your counter mix.`,
    'may-be-misplaced': `No earlier entry puts ${who} where this transfer starts. Skip any that is already at its destination, or is not there to leave.`,
    'left-behind': `${detail} is not listed, yet it later comes back with its division. You may send it along.`,
    'other-values': `${who} is printed as ${detail} in another entry. It is the same counter.`,
    'still-reduced': `${who}: the booklet does not repeat "reduced" here, but ${detail}.`,
    'from-set-up': `${who} comes from the scenario set-up. It is not one of those that arrived earlier.`,
    shortfall: `${who}: from the scenario set-up. Take what you have, even from the dead pile, and note any shortfall.`,
    oddity: `${who}: ${detail}. Check your booklet.`,
  }[warning.code];
}

/** What the player must settle for a `decide` order; empty for any other. */
export function questionText(game: Geography, order: ScheduledOrder): string {
  const { question, counters } = order;
  if (!question) return '';
  const { hex = '', rule, endedBy, spares = [], returns = '', among = 'division' } = question;
  const { formation = '', type = '' } = counters[0] ?? {};
  const until = endedBy ? `until ${turnText(endedBy.turn)}` : 'on later turns';
  return {
    optional: `This unit is optional${rule ? ` (rule ${rule})` : ''}. Do you take it? Unanswered, the offer stays open ${until}.`,
    'if-dead': 'Is one in the dead pile? If so it returns free; if not, it is lost.',
    'with-division': `Is ${formation} still in the Emergency pool? This counter joins it, there or on the map.`,
    'unless-in': `Is it in any ${hex} hex now? If not, remove it.`,
    'on-entry': `Has a unit of ${formation} entered ${hex}, this turn or later? The first time, place this in that hex.`,
    'either-set': `These come once, on ${setsText(game, order.sets, 'or')}. Where do you want them?`,
    'if-in-game':
      order.entry.kind === 'exchange'
        ? 'Make the exchange if the unit is in your game.'
        : 'Remove any of these that are in your game.',
    convert: `Remove ${formation} and take repls for its living counters. The booklet gives no rate; their rebuild cost is a fair guide.`,
    rebuild: `You may bring one ${type} back to full strength, free, this turn only.`,
    reorganise:
      `Remove the ${type} of every ${among} except ${listText(spares)}, whether on the map, dead or in the pool. ` +
      `For each one taken alive from the map, you may return one dead ${returns} of any division, placed with a unit of its own division.`,
  }[question.kind];
}
