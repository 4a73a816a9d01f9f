import type { ReplsInput } from '../../library/inputs.ts';
import { replsIn } from '../../library/step.ts';
import { answerExplained } from '../explained.ts';
import { diceFlag, seedFlag } from '../flags.ts';
import { lookUp } from '../game-flags.ts';
import type { DefineCommand } from '../io.ts';
import { addStepFlags, inputOf, type Flags } from '../situation-flags.ts';

export const define: DefineCommand = lookUp((command, io, scope) => {
  addStepFlags(command, scope)
    .description('look up or roll repls, and where they go')
    .addOption(diceFlag('--roll', 'the unmodified total, or each face'))
    .addOption(diceFlag('--allocation', 'one die for each point, such as 3,4,6'))
    .addOption(seedFlag())
    .action((flags: Flags<ReplsInput>) =>
      answerExplained(io, flags, replsIn(scope, inputOf<ReplsInput>(scope.game, flags))),
    );
});
