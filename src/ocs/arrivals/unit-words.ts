import { turnText } from '../calendar.ts';
import type { Geography } from '../maps.ts';
import type { Whereabouts } from './units.ts';
import { setsText } from './words.ts';

export function whereaboutsText(game: Geography, { status, sets, turn }: Whereabouts): string {
  const where = sets.length === 0 ? 'a map set that the schedule does not name' : setsText(game, sets, 'or');
  const date = turnText(turn);
  return {
    due: `Not yet in the game: due on ${where} on ${date}.`,
    'set-up': `From the scenario set-up: first listed on ${date}, on ${where}.`,
    'set-up-pool': `From the scenario set-up: in the ${where} Emergency pool until ${date}, unless released sooner.`,
    map: `On ${where} since ${date}.`,
    pool: `In the ${where} Emergency pool since ${date}, unless released.`,
    undecided: `On ${where} or not, depending on the condition of ${date}.`,
    removed: `Out of the game since ${date}.`,
  }[status];
}
