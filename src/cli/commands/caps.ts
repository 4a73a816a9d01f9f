import { caps } from '../../library/caps.ts';
import type { SituationInput } from '../../library/inputs.ts';
import { answerExplained } from '../explained.ts';
import { seedFlag } from '../flags.ts';
import type { DefineCommand } from '../io.ts';
import { addSituationFlags, inputOf, type Flags } from '../situation-flags.ts';

export const define: DefineCommand = (command, io) => {
  addSituationFlags(command)
    .description('look up the rail and sea caps')
    .addOption(seedFlag().hideHelp())
    .action((flags: Flags<SituationInput>) =>
      answerExplained(io, flags, caps(inputOf<SituationInput>(flags, ['seed']))),
    );
};
