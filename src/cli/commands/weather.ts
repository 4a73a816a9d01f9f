import type { WeatherInput } from '../../library/inputs.ts';
import { readFocus } from '../../library/situation.ts';
import { weather } from '../../library/weather.ts';
import { answerExplained } from '../explained.ts';
import { dateFlag, diceFlag, flag, mapsFlag, seedFlag } from '../flags.ts';
import type { DefineCommand, JsonFlag } from '../io.ts';
import { sideFlag } from '../situation-flags.ts';

export const define: DefineCommand = (command, io) => {
  command
    .description('look up or roll the weather of one zone')
    .addOption(dateFlag())
    .addOption(diceFlag('--roll', 'the die for the ground', 1))
    .addOption(diceFlag('--flight-roll', 'the die for flight', 1))
    .addOption(seedFlag())
    // The table is the same for every map and side, but a script may pass these to every look-up.
    .addOption(mapsFlag().hideHelp())
    .addOption(sideFlag().hideHelp())
    .addOption(flag('--schwerpunkt <set>', '', readFocus).hideHelp())
    .action(({ json, date, roll, flightRoll, seed }: WeatherInput & JsonFlag) =>
      answerExplained(io, { json }, weather({ date, roll, flightRoll, seed })),
    );
};
