import source from '../../tables/ocs/any-weather.yaml';

/** Unchecked, as it becomes one of a player's own game's tables. */
export const anyWeather: unknown = source.content;
