// Which lines of the log are on show.
import { keeperOf } from '../../../campaign/forces/entries.ts';
import type { LogLine } from '../../../campaign/log.ts';
import { ownerOf } from '../../../ocs/arrivals/owners.ts';
import type { Game } from '../../../ocs/game.ts';
import { showsSide } from '../../game/my-side.ts';

/** What is set aside or at fault stays in view. */
const stands = ({ undone, setAside, findings = [] }: LogLine): boolean =>
  !undone || setAside !== undefined || findings.some(({ fault }) => fault);

const ofType =
  (...types: readonly LogLine['event']['type'][]) =>
  (line: LogLine): boolean =>
    stands(line) && types.includes(line.event.type);

export const FILTERS = [
  { value: undefined, label: 'What stands', keep: stands },
  { value: 'charts', label: 'Chart rolls', keep: ofType('chart', 'spend') },
  { value: 'admin', label: 'Admin rolls', keep: ofType('weather', 'one-time', 'supply', 'repls', 'extra') },
  { value: 'forces', label: 'Forces', keep: ofType('order', 'forces', 'close') },
  { value: 'notes', label: 'Notes', keep: ofType('note') },
  { value: 'rolls', label: 'Every roll', keep: (line: LogLine) => line.rollNumber !== undefined },
  { value: 'all', label: 'All, undone too', keep: () => true },
];

/** The id of the side whose line it is. The weather, for one, is nobody's. */
export function sideOfLine(game: Game, { event }: LogLine): string | undefined {
  if (event.type === 'order') return ownerOf(game, event.order)?.id;
  if (event.type === 'forces') return keeperOf(game, event).id;
  return 'side' in event && event.type !== 'phase' ? event.side : undefined;
}

export const EVERY_SIDE = 'all';

/** Until a side is chosen, a device that shows one side leaves out only the other's bookkeeping, and not its attacks. */
export function passesSide(game: Game, line: LogLine, chosen: string | undefined): boolean {
  const side = sideOfLine(game, line);
  if (chosen === undefined) return line.event.type === 'chart' || showsSide(side);
  return chosen === EVERY_SIDE || (side ?? chosen) === chosen;
}
