import { game } from '../../src/data/game.table.ts';
import { sides } from '../../src/data/sides.table.ts';
import { parseMaps } from '../../src/ocs/maps.ts';
import { historicalFocus } from '../../src/ocs/side.ts';

export const [axis, soviet] = sides;

export function situation(turn, maps = 'gbii,eatg,cb', more = {}, side = axis) {
  return {
    turn,
    maps: parseMaps(game, maps),
    focus: historicalFocus(side, turn),
    facts: [],
    options: [],
    ...more,
  };
}

/** The turns from one month to another, both included. */
export const turnsIn = (from, to) => game.turns.filter((turn) => turn >= from && turn.slice(0, 7) <= to);
