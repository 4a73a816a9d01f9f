import type { WeatherInput } from '../../library/inputs.ts';
import { weather } from '../../library/weather.ts';
import { answerExplained } from '../explained.ts';
import { dateFlag, diceFlag, seedFlag } from '../flags.ts';
import type { DefineCommand, JsonFlag } from '../io.ts';

export const define: DefineCommand = (command, io) => {
  command
    .description('look up or roll the weather of one zone')
    .addOption(dateFlag())
    .addOption(diceFlag('--roll', 'the die for the ground', 1))
    .addOption(diceFlag('--flight-roll', 'the die for flight', 1))
    .addOption(seedFlag())
    .action(({ json, ...input }: WeatherInput & JsonFlag) => answerExplained(io, { json }, weather(input)));
};
