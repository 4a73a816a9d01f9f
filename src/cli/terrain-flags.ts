import { Option } from 'commander';
import { weatherOf } from '../campaign/state.ts';
import { streaksOn } from '../campaign/weather/weather.ts';
import { fetchReference } from '../data/on-demand.ts';
import { InputError } from '../kernel/errors.ts';
import type { Scope } from '../library/scope.ts';
import { zonesInPlay } from '../ocs/maps.ts';
import type { TerrainTables } from '../ocs/terrain/terrain.ts';
import { groundUnder } from '../ocs/weather/streaks.ts';
import { groundNamed, type Conditions, type Ground } from '../ocs/weather/weather.ts';
import { flag } from './flags.ts';

export const terrainIfAny = async ({ game }: Scope): Promise<TerrainTables | undefined> =>
  ('reference' in game ? game.reference : await fetchReference(game.id)).terrain;

export async function terrainOf(scope: Scope): Promise<TerrainTables> {
  const terrain = await terrainIfAny(scope);
  if (terrain) return terrain;
  throw new InputError('no-table', `We have no terrain tables of ${scope.game.name}: use your chart.`);
}

/** Its value stays text, as what a name means depends on the weather. */
export const terrainFlag = (): Option =>
  new Option('--terrain <name>', 'a row of the terrain tables, such as "light woods"').makeOptionMandatory();

/** The weather of the campaign's open turn, if it is settled and only one zone is in play. */
function weatherNow({ game, campaign }: Scope): Conditions | undefined {
  const [zone, other] = campaign ? zonesInPlay(game, campaign.current.settings.maps) : [];
  return campaign && zone && !other ? weatherOf(campaign.current, zone.id) : undefined;
}

/** `--weather`, whose value is a `Ground`, with any ice that the campaign has. It is needed unless it is known. */
export function groundFlag(scope: Scope): Option {
  const { game, campaign } = scope;
  const { grounds } = game.weather;
  const zone = campaign && zonesInPlay(game, campaign.current.settings.maps)[0];
  const streaks = zone ? streaksOn(campaign, campaign.current, zone.id) : [];
  const read = (text: string): Ground => groundUnder(groundNamed(game.weather, text), streaks);
  const option = flag('--weather <ground>', grounds.map(({ id }) => id).join(', '), read);
  const known = grounds.length === 1 ? grounds[0]?.id : weatherNow(scope)?.ground;
  return known === undefined ? option.makeOptionMandatory() : option.default(read(known), known);
}
