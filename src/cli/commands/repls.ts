import type { ReplsInput } from '../../library/inputs.ts';
import { repls } from '../../library/repls.ts';
import { answerExplained } from '../explained.ts';
import { diceFlag, facesFlag, seedFlag } from '../flags.ts';
import type { DefineCommand } from '../io.ts';
import { addSituationFlags, inputOf, type Flags } from '../situation-flags.ts';

export const define: DefineCommand = (command, io) => {
  addSituationFlags(command)
    .description('look up or roll repls, and where they go')
    .addOption(diceFlag('--roll', 'the unmodified total of two dice, or both faces', 2))
    .addOption(facesFlag('--allocation', 'one die for each point, such as 3,4,6'))
    .addOption(seedFlag())
    .action((flags: Flags<ReplsInput>) => answerExplained(io, flags, repls(inputOf<ReplsInput>(flags))));
};
