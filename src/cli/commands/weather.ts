import { Option } from 'commander';
import { readFocus } from '../../library/facts.ts';
import type { WeatherInput } from '../../library/inputs.ts';
import { weatherIn } from '../../library/weather.ts';
import { answerExplained } from '../explained.ts';
import { dateFlag, diceFlag, flag, mapsFlag, seedFlag } from '../flags.ts';
import { lookUp } from '../game-flags.ts';
import type { DefineCommand, JsonFlag } from '../io.ts';
import { scenarioFlag, sideFlag } from '../situation-flags.ts';

export const define: DefineCommand = lookUp((command, io, scope) => {
  const { game } = scope;
  command
    .description('look up or roll the weather of one zone')
    .addOption(dateFlag(scope))
    .addOption(diceFlag('--roll', 'the roll for the ground'))
    .addOption(diceFlag('--flight-roll', 'the roll for flight: its total, or each face'))
    .addOption(
      new Option('--zone <zone>', game.zones.map(({ id }) => id).join(', ')).hideHelp(
        game.zones.length === 1,
      ),
    )
    .addOption(scenarioFlag())
    .addOption(seedFlag())
    // These make no difference, but a script may pass them to every look-up.
    .addOption(mapsFlag(game).hideHelp())
    .addOption(sideFlag(game).hideHelp())
    .addOption(flag('--schwerpunkt <set>', '', (text) => readFocus(game, text)).hideHelp())
    .action(({ json, date, roll, flightRoll, seed, zone, scenario }: WeatherInput & JsonFlag) =>
      answerExplained(io, { json }, weatherIn(scope, { date, roll, flightRoll, seed, zone, scenario })),
    );
});
