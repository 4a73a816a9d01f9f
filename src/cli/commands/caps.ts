import { capsIn } from '../../library/caps.ts';
import type { SituationInput } from '../../library/inputs.ts';
import { answerExplained } from '../explained.ts';
import { seedFlag } from '../flags.ts';
import { lookUp } from '../game-flags.ts';
import type { DefineCommand } from '../io.ts';
import { addSituationFlags, inputOf, type Flags } from '../situation-flags.ts';

export const define: DefineCommand = lookUp((command, io, scope) => {
  addSituationFlags(command, scope)
    .description('look up the rail and sea caps')
    .addOption(seedFlag().hideHelp())
    .action((flags: Flags<SituationInput>) =>
      answerExplained(io, flags, capsIn(scope, inputOf<SituationInput>(scope.game, flags, ['seed']))),
    );
});
