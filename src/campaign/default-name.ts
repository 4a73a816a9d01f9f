import { listText } from '../kernel/text.ts';
import { turnText, type Turn } from '../ocs/calendar.ts';
import type { Game } from '../ocs/game.ts';
import { setsInPlay, type Maps } from '../ocs/maps.ts';

/** `EatG and CB from 5 Jun 1942`; in a game without map sets, `Smolensk from 8 Jul 1941`. */
export function defaultName(game: Game, first: Turn, maps: Maps): string {
  if (game.mapSets.length === 1) return `${game.name.split(':')[0] ?? ''} from ${turnText(first)}`;
  const sets = setsInPlay(game, maps).map(({ id, name }) =>
    maps[id] === 'partial' ? `${name} (partial)` : name,
  );
  const all = game.mapSets.every(({ name }) => sets.includes(name));
  return `${all ? 'All maps' : listText(sets)} from ${turnText(first)}`;
}
