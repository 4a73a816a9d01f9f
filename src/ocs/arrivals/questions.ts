import { setName, type Geography } from '../maps.ts';
import type { Choice, Question, QuestionKind } from './order.ts';
import type { ScheduleEntry } from './schedule.ts';

const choice = (id: string, label: string, effect: Choice['effect']): Choice => ({ id, label, effect });

const CHOICES: Readonly<Record<Exclude<QuestionKind, 'either-set' | 'if-in-game'>, readonly Choice[]>> = {
  optional: [choice('take', 'Take', 'arrive'), choice('leave', 'Do without', 'ignored')],
  'if-dead': [choice('return', 'Return it', 'arrive'), choice('none', 'None is dead', 'ignored')],
  'with-division': [
    choice('pool', 'Add to the pool', 'pool-add'),
    choice('map', 'Join it on the map', 'arrive'),
  ],
  'unless-in': [choice('remove', 'Remove', 'remove'), choice('stay', 'It is there: keep', 'ignored')],
  'on-entry': [choice('place', 'Entered: place it', 'arrive'), choice('leave', 'Do without', 'ignored')],
  convert: [choice('convert', 'Convert', 'remove'), choice('none', 'Not in my game', 'ignored')],
  rebuild: [choice('rebuild', 'Rebuild', 'arrive'), choice('none', 'None needs it', 'ignored')],
  reorganise: [choice('done', 'Done', 'remove'), choice('none', 'None in my game', 'ignored')],
};

export function fixedQuestion(kind: keyof typeof CHOICES, entry: ScheduleEntry): Question {
  const { ask, spares, returns, among } = entry;
  return {
    ...ask,
    ...(spares && { spares, returns, among }),
    kind,
    choices: CHOICES[kind],
    neverExpires: kind === 'optional' || kind === 'on-entry',
  };
}

/** The question that an entry carries whatever the maps, if any. */
export function ownQuestion(entry: ScheduleEntry): Question | undefined {
  const { kind, ask } = entry;
  if (kind === 'convert' || kind === 'rebuild' || kind === 'reorganise') return fixedQuestion(kind, entry);
  return ask && fixedQuestion(ask.kind, entry);
}

/** A removal or exchange on a partial set. */
export function ifInGame(effect: 'remove' | 'exchange'): Question {
  const done =
    effect === 'remove' ? choice('remove', 'Remove', effect) : choice('exchange', 'Exchange', effect);
  return {
    kind: 'if-in-game',
    choices: [done, choice('none', 'Not in my game', 'ignored')],
    neverExpires: false,
  };
}

/** An arrival on one of several sets. Points may be shared between them. */
export function eitherSet(game: Geography, sets: readonly string[], divisible: boolean): Question {
  const choices = sets.map((set) => ({ ...choice(set, setName(game, set), 'arrive'), sets: [set] }));
  const split = divisible ? [choice('split', 'Split them', 'arrive')] : [];
  return { kind: 'either-set', choices: [...choices, ...split], neverExpires: false };
}
