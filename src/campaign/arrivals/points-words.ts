import { groupBy, sum } from '../../kernel/lists.ts';
import { listText } from '../../kernel/text.ts';
import type { ScheduledPoints } from '../../ocs/arrivals/outlook.ts';
import { setsText } from '../../ocs/arrivals/words.ts';
import type { Game } from '../../ocs/game.ts';

const POINT_NAMES: Readonly<Record<string, string>> = {
  sp: 'SP',
  pax: 'Pax',
  eq: 'Eq',
  truck: 'Truck',
  wagon: 'Wagon',
};

/** `2 SP on CB`, for those of the scheduled points that are of these kinds. */
export function scheduledText(
  game: Game,
  points: readonly ScheduledPoints[],
  kinds: readonly string[],
): string {
  const wanted = points.filter(({ point }) => kinds.includes(point));
  // Without map sets to tell the entries apart, their points are added up.
  const alike = groupBy(wanted, ({ point, order }) => (game.mapSets.length > 1 ? point + order : point));
  return listText(
    [...alike.values()].flatMap(([first, ...more]) => {
      if (!first) return [];
      const where = setsText(game, first.sets, 'or');
      const count = sum([first, ...more].map((one) => one.count));
      return `${count} ${POINT_NAMES[first.point] ?? first.point}${where && ` on ${where}`}`;
    }),
  );
}
