import { Option } from 'commander';
import { streaksOn } from '../campaign/weather.ts';
import { fetchReference } from '../data/on-demand.ts';
import { InputError } from '../kernel/errors.ts';
import type { Scope } from '../library/scope.ts';
import { zonesInPlay } from '../ocs/maps.ts';
import type { TerrainTables } from '../ocs/terrain/terrain.ts';
import { groundUnder } from '../ocs/weather/streaks.ts';
import { groundNamed } from '../ocs/weather/weather.ts';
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

/** `--weather`, whose value is a `Ground`, with any ice that the campaign has. A game of one ground can do without. */
export function groundFlag({ game, campaign }: Scope): Option {
  const { grounds } = game.weather;
  const zone = campaign && zonesInPlay(game, campaign.current.settings.maps)[0];
  const streaks = zone ? streaksOn(campaign, campaign.current, zone.id) : [];
  const option = flag('--weather <ground>', grounds.map(({ id }) => id).join(', '), (text) =>
    groundUnder(groundNamed(game.weather, text), streaks),
  );
  return grounds.length > 1 ? option.makeOptionMandatory() : option.default(grounds[0], grounds[0]?.id);
}
