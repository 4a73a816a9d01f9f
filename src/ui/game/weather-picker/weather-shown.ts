import { found } from '../../../kernel/errors.ts';
import { unique } from '../../../kernel/lists.ts';
import { foldName } from '../../../kernel/names.ts';
import { listText } from '../../../kernel/text.ts';
import { turnAfter, turnText } from '../../../ocs/calendar.ts';
import type { Game } from '../../../ocs/game.ts';
import { zonesInPlay } from '../../../ocs/maps.ts';
import { sureGround } from '../../../ocs/weather/roll.ts';
import { groundNamed, type Ground } from '../../../ocs/weather/weather.ts';
import type { Defaults } from '../defaults.ts';

export interface WeatherShown {
  readonly ground: Ground;
  /** Where it comes from. */
  readonly source: string;
  /** It may not be the weather on the table. */
  readonly doubtful: boolean;
  /** Why the weather in the address could not be read. */
  readonly error?: string;
  /** The zone whose weather it is. */
  readonly zone?: string;
  /** The campaign's zones, when there is a reason to switch to one. */
  readonly zones: readonly { value: string; label: string }[];
}

interface Asked {
  readonly ground?: Ground;
  readonly zone?: string;
  /** The id of the ground that was last picked with no campaign open. */
  readonly remembered?: string;
}

function fallback(
  game: Game,
  { fromCampaign, turn, maps, scenario }: Defaults,
  remembered?: string,
): WeatherShown {
  const { grounds } = game.weather;
  const sky = { turn, zone: zonesInPlay(game, maps)[0]?.id ?? '', scenario };
  const automatic = fromCampaign ? sureGround(game, sky) : undefined;
  const known = grounds.find(({ id }) => id === (fromCampaign ? automatic : remembered));
  const ground = known ?? found(grounds[0], 'ground');
  let source = `${ground.name} is only a default: ${fromCampaign ? 'no weather is rolled yet' : 'pick today’s weather'}.`;
  if (known)
    source = `${ground.name}${automatic ? ` is automatic on ${turnText(turn)}` : ', as you last picked'}.`;
  return { ground, source, doubtful: !known, zones: [] };
}

/** The weather that the screen works with: the player's pick, else the campaign's, else a default. */
export function weatherShown(game: Game, defaults: Defaults, asked: Asked): WeatherShown {
  const known = zonesInPlay(game, defaults.maps).flatMap(({ id, name }) =>
    defaults.weather
      .filter(({ zone }) => zone === id)
      .map(({ ground, turn }) => ({ id, name, turn, ground: groundNamed(game.weather, ground) })),
  );
  const zones = known.map(({ id, name, ground }) => ({
    value: id,
    label: `${game.zones.length > 1 ? name : 'Campaign'}: ${ground.name}`,
  }));
  if (asked.ground) {
    const source = `${asked.ground.name}, as you picked.`;
    return { ground: asked.ground, source, doubtful: false, zones };
  }
  const zone = known.find(({ id }) => id === foldName(asked.zone ?? '')) ?? known[0];
  if (!zone) return fallback(game, defaults, asked.remembered);
  const alike = unique(known.map(({ ground, turn }) => `${ground.id} ${turn}`)).length === 1;
  const places = listText((alike ? known : [zone]).map(({ name }) => name));
  const where = zone.ground.name + (game.zones.length > 1 ? ` in the ${places}` : '');
  const stale = zone.turn !== defaults.turn;
  const age =
    turnAfter(game, zone.turn) === defaults.turn ? 'last turn’s weather' : `from ${turnText(zone.turn)}`;
  return {
    ground: zone.ground,
    source: stale
      ? `${where} is ${age}: this turn’s is not rolled yet.`
      : `${where}, ${turnText(zone.turn)}.`,
    doubtful: stale,
    zone: zone.id,
    zones: alike ? [] : zones,
  };
}
