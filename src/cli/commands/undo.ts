import { InputError } from '../../kernel/errors.ts';
import type { SeatInput } from '../../library/inputs.ts';
import { undoing } from '../../library/play/by-mail.ts';
import { playFile } from '../change-campaign.ts';
import { seatFlag } from '../flags.ts';
import { afterSaving, answer, type DefineCommand, type JsonFlag } from '../io.ts';

function ask(error: unknown): never {
  if (!(error instanceof InputError) || error.code !== 'others-work') throw error;
  throw new InputError(error.code, `${error.message} To go ahead, add --with-others.`);
}

export const define: DefineCommand = (command, io) => {
  command
    .description("take back this seat's last step; the log keeps it, as undone")
    .argument('<file>', 'a campaign file')
    .addOption(seatFlag())
    .option('--with-others', 'also set aside what others have built on it')
    .action(async (file: string, flags: SeatInput & JsonFlag & { withOthers?: boolean }) => {
      const { result } = await playFile(file, flags, ({ replay }) => undoing(replay, flags.withOthers)).catch(
        ask,
      );
      answer(afterSaving(io, `The undo was saved in ${file}.`), flags, result, () => [
        `Undone: ${result.undone}.`,
      ]);
    });
};
