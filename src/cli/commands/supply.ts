import type { SupplyInput } from '../../library/inputs.ts';
import { supplyIn } from '../../library/step.ts';
import { answerExplained } from '../explained.ts';
import { diceFlag, seedFlag } from '../flags.ts';
import { lookUp } from '../game-flags.ts';
import type { DefineCommand } from '../io.ts';
import { addStepFlags, inputOf, type Flags } from '../situation-flags.ts';

export const define: DefineCommand = lookUp((command, io, scope) => {
  addStepFlags(command, scope)
    .description('look up or roll supply')
    .addOption(diceFlag('--roll', 'the unmodified total, or each face'))
    .addOption(seedFlag())
    .action((flags: Flags<SupplyInput>) =>
      answerExplained(io, flags, supplyIn(scope, inputOf<SupplyInput>(scope.game, flags))),
    );
});
