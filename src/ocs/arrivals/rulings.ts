// The notes to the order of arrival: which entries apply to the maps in play, and as what.
import { isCounted, isInPlay, setsInPlay, type Geography, type Maps, type MapSet } from '../maps.ts';
import type { Counter } from './counters.ts';
import type { Question, Ruling } from './order.ts';
import { eitherSet, ifInGame, ownQuestion } from './questions.ts';
import type { ScheduleEntry } from './schedule.ts';
import type { Topic } from './topics.ts';

type Grounds = Pick<Ruling, 'sets' | 'reason' | 'topics'>;

export function decide(grounds: Grounds, question: Question): Ruling {
  const { sets, reason, topics } = grounds;
  return {
    effect: 'decide',
    sets,
    reason,
    question,
    topics: [...topics, question.kind],
  };
}

/** The sets that lie between the two of a transfer. */
export function setsCrossed(game: Geography, { sets, to }: ScheduleEntry): MapSet[] {
  const ends = [...sets, to].map((set) => game.mapSets.findIndex(({ id }) => id === set));
  return game.mapSets.slice(Math.min(...ends) + 1, Math.max(...ends));
}

/** A partial set counts as in play for a transfer. */
function ruleTransfer(
  game: Geography,
  entry: ScheduleEntry,
  counters: readonly Counter[],
  maps: Maps,
): Ruling {
  const { sets, to = '', fromPool } = entry;
  const [from = ''] = sets;
  const topics: Topic[] = fromPool ? [fromPool] : [];
  if (setsCrossed(game, entry).length > 0) topics.push('gap');
  const [leaves, enters] = [isInPlay(maps, from), isInPlay(maps, to)];
  if (leaves && enters) {
    if (!fromPool)
      return {
        effect: 'ignored',
        sets: [from, to],
        reason: 'transfer-both',
        topics: [...topics, 'transfer-both'],
      };
    const release = { effect: 'pool-release', pool: { set: from, action: 'release' }, topics } as const;
    return fromPool === 'direct'
      ? { ...release, sets: [to], reason: 'pool-to-map' }
      : { ...release, sets, reason: 'release-only' };
  }
  if (enters) {
    const overland = counters.some(({ kind }) => kind !== 'air');
    return {
      effect: 'arrive',
      sets: [to],
      reason: 'transfer-in',
      ...(overland && { place: { from } }),
      topics,
    };
  }
  if (!leaves) return { effect: 'ignored', sets: [from, to], reason: 'transfer-neither', topics };
  return {
    effect: 'remove',
    sets,
    reason: 'transfer-out',
    ...(fromPool && { pool: { set: from, action: 'strike' } }),
    topics: [...topics, 'removal'],
  };
}

/** An entry that names no set reaches every set in play. */
function ruleAnywhere(game: Geography, entry: ScheduleEntry, maps: Maps): Ruling {
  const grounds: Grounds = {
    sets: setsInPlay(game, maps).map(({ id }) => id),
    reason: 'any-set',
    topics: ['any-set'],
  };
  const { needs } = entry;
  if (needs && !needs.some((set) => isCounted(maps, set))) {
    return needs.some((set) => isInPlay(maps, set))
      ? decide({ ...grounds, reason: 'partial-removal' }, ifInGame('remove'))
      : { ...grounds, effect: 'ignored', sets: needs, reason: 'never-arrived' };
  }
  return ruleApplying(entry, grounds);
}

function rulePartial(entry: ScheduleEntry, sets: readonly string[]): Ruling {
  const { kind } = entry;
  if (kind !== 'remove' && kind !== 'exchange' && kind !== 'convert') {
    return { effect: 'check-scenario', sets, reason: 'partial-arrival', topics: ['partial-arrival'] };
  }
  const question = ownQuestion(entry) ?? ifInGame(kind === 'exchange' ? kind : 'remove');
  return decide({ sets, reason: 'partial-removal', topics: ['partial-removal'] }, question);
}

function ruleApplying(entry: ScheduleEntry, grounds: Grounds): Ruling {
  const { kind, place } = entry;
  const [set = ''] = grounds.sets;
  const question = ownQuestion(entry);
  if (question) return decide(grounds, question);
  switch (kind) {
    case 'pool-add':
      return { ...grounds, effect: kind, pool: { set, action: 'add' } };
    case 'pool-release':
      return { ...grounds, effect: kind, pool: { set, action: 'release' } };
    case 'remove':
      return { ...grounds, effect: kind, topics: [...grounds.topics, 'removal', 'withdrawn'] };
    case 'exchange':
      return { ...grounds, effect: kind };
    default:
      return { ...grounds, effect: 'arrive', ...(place && { place, topics: [...grounds.topics, 'place'] }) };
  }
}

/** What a whole entry means for these maps, before any of its counters are split off. */
export function ruleEntry(
  game: Geography,
  entry: ScheduleEntry,
  counters: readonly Counter[],
  maps: Maps,
): Ruling {
  if (entry.to) return ruleTransfer(game, entry, counters, maps);
  if (entry.sets.length === 0) return ruleAnywhere(game, entry, maps);
  const counted = entry.sets.filter((set) => isCounted(maps, set));
  if (counted.length === 0) {
    const partial = entry.sets.filter((set) => isInPlay(maps, set));
    if (partial.length > 0) return rulePartial(entry, partial);
    return { effect: 'ignored', sets: entry.sets, reason: 'set-out', topics: [] };
  }
  const grounds: Grounds = {
    sets: counted,
    reason: 'set-counted',
    topics: entry.sets.length > 1 ? ['either-set'] : [],
  };
  if (counted.length === 1 || entry.kind !== 'arrive') return ruleApplying(entry, grounds);
  const divisible = counters.every(({ kind }) => kind === 'point');
  return decide(grounds, eitherSet(game, counted, divisible));
}
