// What the terrain depends on beside the day's ground: a streak's ice, the flight, and a ground whose costs we lack.
import { streaksOn } from '../../../campaign/weather/weather.ts';
import type { Game } from '../../../ocs/game.ts';
import { blockOn } from '../../../ocs/terrain/movement.ts';
import type { Surface, TerrainTables } from '../../../ocs/terrain/terrain.ts';
import { groundUnder } from '../../../ocs/weather/streaks.ts';
import type { Query } from '../../parts/query.ts';
import { openCampaign } from '../campaign.ts';
import { lookUpDefaults } from '../defaults.ts';
import type { WeatherShown } from './weather-shown.ts';

/** The parameters for the table's slowing, and for the ground that stands in for one without costs. */
export const SLOWED = 'slowed';
export const COUNT_AS = 'as';

/** The address says `1` or `0`, or else leaves it to the campaign. */
const switched = (query: Query, name: string, usual: boolean): boolean =>
  query.get(name) === undefined ? usual : query.flag(name);

export function surfaceOf(
  game: Game,
  tables: TerrainTables,
  query: Query,
  { ground, zone }: WeatherShown,
): Surface {
  const { grounds, streaks } = game.weather;
  const { slowing } = tables.movement;
  const campaign = openCampaign()?.state();
  const where = zone ?? game.zones[0]?.id ?? '';
  const states = campaign ? streaksOn(campaign, campaign.current, where) : [];
  const ice = streaks.map((streak, i) => ({
    streak,
    iced: switched(query, streak.id, states[i]?.iced ?? false),
  }));
  const like = blockOn(tables.movement, ground)
    ? undefined
    : grounds.find(({ id }) => id === query.get(COUNT_AS));
  const counted = like?.movement ? { ...like, name: `${ground.name} as ${like.name}` } : ground;
  const flight = lookUpDefaults(game).weather.find((latest) => latest.zone === where)?.flight;
  const slowed = slowing && switched(query, SLOWED, flight === slowing.flight);
  return { ...groundUnder(counted, ice), ...(slowed && { flight: slowing.flight }) };
}
