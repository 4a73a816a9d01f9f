import type { TroopClass } from './events.ts';
import { keyOf, type Roster } from './roster.ts';
import { classOf, countersOf, isInfantry } from './troops.ts';

/** Something about the force that the source does not tell, with the answer so far. */
export type Question = { readonly name: string } & (
  | { readonly kind: 'class'; readonly answer?: TroopClass }
  | { readonly kind: 'size' | 'passengers'; readonly answer?: boolean }
  | { readonly kind: 'availability'; readonly group: string; readonly answer?: number }
);

export function questionsOf(roster: Roster): Question[] {
  const questions = new Map<string, Question>();
  const ask = (question: Question, group = ''): unknown =>
    questions.set(keyOf(question.kind, question.name, group), question);
  for (const { name, availability, line } of countersOf(roster.lines)) {
    const { id: group, type } = line.group;
    if (roster.list.infantry.unsized.includes(name))
      ask({ kind: 'size', name, answer: roster.halves.get(name) });
    if (isInfantry(roster, name)) ask({ kind: 'class', name, answer: classOf(roster, name) });
    if (type === 'A') ask({ kind: 'passengers', name, answer: roster.passengers.get(name) });
    if (availability === 'lost') {
      ask({ kind: 'availability', name, group, answer: roster.availability.get(keyOf(group, name)) }, group);
    }
  }
  return [...questions.values()];
}
