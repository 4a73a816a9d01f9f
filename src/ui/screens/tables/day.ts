import { recordOf, situationOf, type Campaign, type TurnRecord } from '../../../campaign/state.ts';
import { skyOf } from '../../../campaign/weather/weather.ts';
import type { Turn } from '../../../ocs/calendar.ts';
import type { Game } from '../../../ocs/game.ts';
import { fullMaps } from '../../../ocs/maps.ts';
import { historicalFocus, type Side } from '../../../ocs/side.ts';
import { NO_FACTS, type Situation } from '../../../ocs/situation.ts';
import type { Sky } from '../../../ocs/weather/roll.ts';

/** The turn for which the tables are lit. */
export interface Day {
  readonly game: Game;
  readonly turn: Turn;
  /** What was rolled, if the campaign has reached this turn. */
  readonly record?: TurnRecord;
  readonly situation: (side?: Side) => Situation;
  readonly sky: (zone: string) => Sky;
}

/** A turn outside the campaign takes the maps and facts of its nearest turn. With no campaign, all is as in history. */
export function dayOn(game: Game, turn: Turn, campaign?: Campaign): Day {
  if (!campaign) {
    const plain = { ...NO_FACTS, turn, maps: fullMaps(game), options: [] };
    return {
      game,
      turn,
      situation: (side) => ({ ...plain, focus: side && historicalFocus(side, turn) }),
      sky: (zone) => ({ turn, zone }),
    };
  }
  const nearest = campaign.records.find((record) => record.turn >= turn) ?? campaign.current;
  return {
    game,
    turn,
    record: recordOf(campaign, turn),
    situation: (side) => situationOf(nearest, side, turn),
    sky: (zone) => ({ ...skyOf(campaign, nearest, zone), turn }),
  };
}
