import { recordOf, situationOf, type Campaign, type TurnRecord } from '../../../campaign/state.ts';
import type { Turn } from '../../../ocs/calendar.ts';
import { fullMaps, type Geography } from '../../../ocs/maps.ts';
import { historicalFocus, type Side } from '../../../ocs/side.ts';
import type { Situation } from '../../../ocs/situation.ts';

/** The turn for which the tables are lit. */
export interface Day {
  readonly turn: Turn;
  /** What was rolled, if the campaign has reached this turn. */
  readonly record?: TurnRecord;
  readonly situation: (side: Side) => Situation;
}

/** A turn outside the campaign takes the maps and facts of its nearest turn. With no campaign, all is as in history. */
export function dayOn(game: Geography, turn: Turn, campaign?: Campaign): Day {
  if (!campaign) {
    const plain = { turn, maps: fullMaps(game), facts: [], options: [] };
    return { turn, situation: (side) => ({ ...plain, focus: historicalFocus(side, turn) }) };
  }
  const nearest = campaign.records.find((record) => record.turn >= turn) ?? campaign.current;
  return { turn, record: recordOf(campaign, turn), situation: (side) => situationOf(nearest, side, turn) };
}
