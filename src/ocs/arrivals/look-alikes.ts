import { foldName } from '../../kernel/names.ts';
import type { Subject } from './units.ts';

/** What a glance at a counter takes in: its number or name, and its size. */
function glance({ kind, name, units: [unit] }: Subject): string | undefined {
  const isFormation = kind === 'formation';
  const [number] = (isFormation ? name : unit?.designation)?.split(' ') ?? [];
  const size = isFormation ? name.split(' ').at(-1) : unit?.size;
  return number && `${foldName(number)} ${size ?? ''}`;
}

/** The other units and formations that have the same number and size. */
export function lookAlikes(subjects: readonly Subject[], subject: Subject): Subject[] {
  const own = glance(subject);
  return own ? subjects.filter((other) => other.name !== subject.name && glance(other) === own) : [];
}
