import { listText, plural } from '../kernel/text.ts';
import { turnText, type Turn } from '../ocs/calendar.ts';
import type { Game } from '../ocs/game.ts';

const span = (first: Turn = '', last: Turn = ''): string => `${turnText(first)} to ${turnText(last)}`;

/** What a game has, how far it is checked, and what it lacks. */
export function gameLines({ id, name, turns, sides, checked, lacks, scenarios }: Game): string[] {
  const about = [
    `${plural(turns.length, 'turn')}, ${span(turns[0], turns.at(-1))}. Sides: ${listText(sides.map((side) => side.id))}.`,
    ...(checked ? [checked] : []),
    ...(lacks.length > 0 ? [`We lack ${listText(lacks)}.`] : []),
    ...scenarios.map((one) => `Scenario ${one.id}: ${one.name}, ${span(one.first, one.last)}`),
  ];
  return [`${id}: ${name}`, ...about.map((line) => `  ${line}`)];
}
