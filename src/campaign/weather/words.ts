import { groundUnder, streakText } from '../../ocs/weather/streaks.ts';
import { groundNamed } from '../../ocs/weather/weather.ts';
import { weatherEffects } from '../../ocs/weather/words.ts';
import { weatherOf, type Campaign, type TurnRecord } from '../state.ts';
import { streaksOn, zoneGroups } from './weather.ts';
import { byZoneTexts } from '../words.ts';

/** What a turn's weather does, as far as it is settled: a line for each group of zones. */
export function effectTexts(campaign: Campaign, record: TurnRecord): string[] {
  const { weather } = record.game;
  return byZoneTexts(record.game, zoneGroups(record), (zone) => {
    const event = weatherOf(record, zone);
    if (!event) return [];
    const streaks = streaksOn(campaign, record, zone);
    return [
      ...weatherEffects(weather, event, groundUnder(groundNamed(weather, event.ground), streaks)),
      ...streaks.flatMap((streak) => streakText(weather, streak) ?? []),
    ];
  });
}
