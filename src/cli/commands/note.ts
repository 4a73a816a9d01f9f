import type { SeatInput } from '../../library/inputs.ts';
import { noting } from '../../library/play/by-mail.ts';
import { turnText } from '../../ocs/calendar.ts';
import { playFile } from '../change-campaign.ts';
import { seatFlag } from '../flags.ts';
import { afterSaving, answer, type DefineCommand, type JsonFlag } from '../io.ts';

export const define: DefineCommand = (command, io) => {
  command
    .description("add a line to the open turn's note")
    .argument('<file>', 'a campaign file')
    .argument('<text>', 'in quotes')
    .addOption(seatFlag())
    .action(async (file: string, text: string, flags: SeatInput & JsonFlag) => {
      const { result } = await playFile(file, flags, ({ replay }) => noting(replay, text));
      answer(afterSaving(io, `The note was saved in ${file}.`), flags, result, () => [
        `Added to the note of ${turnText(result.date)}.`,
      ]);
    });
};
