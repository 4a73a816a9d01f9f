import { turnText } from '../calendar.ts';
import type { Geography } from '../maps.ts';
import type { ScheduledOrder } from './order.ts';
import type { Schedule } from './schedule.ts';
import type { Subject } from './units.ts';
import type { Whereabouts } from './whereabouts.ts';
import { placementText, questionText, reasonText, setsText, warningText } from './words.ts';

export const UNTRACKED_TEXT =
  'These counters cannot be told apart, so the schedule has no one place for them.';

const nationName = (schedule: Schedule, id: string): string =>
  schedule.nations.find((nation) => nation.id === id)?.name ?? id;

/** `German formation`, `Italian aircraft`. */
export function subjectText(schedule: Schedule, { kind, nation, units: [unit] }: Subject): string {
  if (unit?.kind === 'point') return 'Points';
  const noun = { formation: 'formation', unit: 'unit', type: 'units with no designation' }[kind];
  return `${nationName(schedule, nation)} ${unit?.kind === 'air' ? 'aircraft' : noun}`;
}

/** The reason for an order, unless it is just as printed. */
export function whyText(game: Geography, order: ScheduledOrder): string | undefined {
  return order.reason === 'scheduled' || order.reason === 'set-counted' ? undefined : reasonText(game, order);
}

/** An order's question, placement and warnings. */
export function orderNotes(game: Geography, order: ScheduledOrder): string[] {
  return [
    ...(order.question ? [questionText(game, order)] : []),
    ...(order.place ? [placementText(game, order.place)] : []),
    ...(order.entry.note ? [order.entry.note] : []),
    ...order.warnings.map((warning) => warningText(order, warning)),
  ];
}

export function whereaboutsText(game: Geography, { status, sets, turn, caveat }: Whereabouts): string {
  const where =
    sets.length === 0 ? 'a map set that the schedule does not name' : setsText(game, sets, 'or') || 'the map';
  const date = turnText(turn);
  if (caveat === 'own-move')
    return `Wherever you have moved it: the transfer to ${where} on ${date} does not apply, as both map sets are in play.`;
  if (caveat === 'dead-pile')
    return `In the dead pile since ${game.mapSets.length > 1 ? `its transfer to ${where} on ` : ''}${date}, unless rebuilt.`;
  const place = {
    due: `Not yet in the game: due on ${where} on ${date}.`,
    'set-up': `From the scenario set-up: first listed on ${date}, on ${where}.`,
    'set-up-pool': `From the scenario set-up: in the ${where} Emergency pool until ${date}, unless released sooner.`,
    map: `On ${where} since ${date}.`,
    pool: `In the ${where} Emergency pool since ${date}, unless released.`,
    undecided: `On ${where} or not, depending on the condition of ${date}.`,
    removed: `Out of the game since ${date}.`,
  }[status];
  return caveat === 'off-maps' ? `${place} That is outside your maps.` : place;
}
