import { findNamed } from '../kernel/names.ts';
import type { Schedule } from './arrivals/schedule.ts';
import type { Game } from './game.ts';
import type { Side } from './side.ts';

/** All the tables that a campaign is played by. */
export interface Rules {
  readonly game: Game;
  /** The first is the side that every campaign keeps, and that `schedule` belongs to. */
  readonly sides: readonly [Side, ...Side[]];
  readonly schedule: Schedule;
}

export function sideNamed({ sides }: Pick<Rules, 'sides'>, text: string): Side {
  return sides.find(({ id }) => id === text) ?? findNamed(text, sides, 'side');
}
