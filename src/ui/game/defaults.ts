import { latestWeather } from '../../campaign/weather/weather.ts';
import type { Turn } from '../../ocs/calendar.ts';
import type { Game } from '../../ocs/game.ts';
import { fullMaps, zonesInPlay, type Maps } from '../../ocs/maps.ts';
import { openCampaign } from './campaign.ts';

/** What a look-up starts from. */
export interface Defaults {
  /** Whether these come from an open campaign. */
  readonly fromCampaign: boolean;
  readonly turn: Turn;
  readonly maps: Maps;
  readonly scenario?: string;
  /** The latest weather of each zone in play, and the turn it is from. Empty if none is known. */
  readonly weather: readonly { zone: string; ground: string; flight: string; turn: Turn }[];
}

/** The open campaign's turn, maps and weather, or those of a new full game. Reactive. */
export function lookUpDefaults(game: Game): Defaults {
  const campaign = openCampaign()?.state();
  if (!campaign) return { fromCampaign: false, turn: game.turns[0] ?? '', maps: fullMaps(game), weather: [] };
  const { maps, scenario } = campaign.current.settings;
  const weather = zonesInPlay(game, maps).flatMap(({ id: zone }) => {
    const latest = latestWeather(campaign, zone);
    return latest ? [{ zone, ground: latest.ground, flight: latest.flight, turn: latest.turn }] : [];
  });
  return { fromCampaign: true, turn: campaign.current.turn, maps, scenario, weather };
}
