import source from '../../tables/case-blue/game.yaml';
import weather from '../../tables/case-blue/weather.yaml';
import { readGame } from '../ocs/game-schema.ts';
import type { Game } from '../ocs/game.ts';

export const game: Game = readGame(source, weather);
