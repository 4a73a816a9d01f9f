import { parseMaps } from '../../src/ocs/maps.ts';
import { historicalFocus } from '../../src/ocs/side.ts';
import { caseBlue as game } from '../support/games.ts';

export const [axis, soviet] = game.sides;

export function situation(turn, maps = 'gbii,eatg,cb', more = {}, side = axis) {
  return {
    turn,
    maps: parseMaps(game, maps),
    focus: historicalFocus(side, turn),
    facts: [],
    rail: {},
    options: [],
    ...more,
  };
}

/** The turns from one month to another, both included. */
export const turnsIn = (from, to) => game.turns.filter((turn) => turn >= from && turn.slice(0, 7) <= to);
