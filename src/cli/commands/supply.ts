import type { SupplyInput } from '../../library/inputs.ts';
import { supply } from '../../library/supply.ts';
import { answerExplained } from '../explained.ts';
import { diceFlag, seedFlag } from '../flags.ts';
import type { DefineCommand } from '../io.ts';
import { addSituationFlags, inputOf, type Flags } from '../situation-flags.ts';

export const define: DefineCommand = (command, io) => {
  addSituationFlags(command)
    .description('look up or roll supply')
    .addOption(diceFlag('--roll', 'the total of two dice, or both faces', 2))
    .addOption(seedFlag())
    .action((flags: Flags<SupplyInput>) => answerExplained(io, flags, supply(inputOf<SupplyInput>(flags))));
};
