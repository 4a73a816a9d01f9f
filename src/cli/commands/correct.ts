import { decodeFile } from '../../kernel/decode.ts';
import { correcting, plainCorrected } from '../../library/play/correct.ts';
import type { CorrectInput } from '../../library/inputs.ts';
import { turnText } from '../../ocs/calendar.ts';
import { changeText } from '../../ocs/corrections/words.ts';
import { playFile } from '../change-campaign.ts';
import { readBytes } from '../files.ts';
import { repeatable, seatFlag } from '../flags.ts';
import { afterSaving, answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { forFlag } from '../situation-flags.ts';

type Flags = JsonFlag & Omit<CorrectInput, 'errata'> & { readonly errata?: string };

export const define: DefineCommand = (command, io) => {
  command
    .description("correct a campaign's tables, from its open turn on")
    .argument('<file>', 'a campaign file')
    .option(
      '--table <table>',
      'weather, supply, status, repls, caps, terrain-movement, rebuild, combat and so on',
    )
    .option('--side <side>', 'whose table it is (default: the first that is kept)')
    .addOption(forFlag())
    .option('--zone <zone>', "with weather: that zone's own table")
    .option('--row <head>', 'the row as it is printed, such as 6-8')
    .addOption(
      repeatable('--column <head>', 'the column as it is printed; repeat it with --value for several'),
    )
    .addOption(repeatable('--value <text>', 'what the cell should read'))
    .option('--paste <file>', 'a text file with the whole table, or some of its rows under the heads')
    .option('--errata <file>', 'an errata set, saved from another campaign of this game')
    .option('--why <text>', 'the reason, for the log')
    .addOption(seatFlag())
    .action(async (file: string, { json, paste, errata, ...flags }: Flags) => {
      const input = {
        ...flags,
        paste: paste === undefined ? paste : decodeFile(readBytes(paste)),
        errata: errata === undefined ? errata : readBytes(errata),
      };
      const { replay: after, result } = await playFile(file, flags, ({ replay }) =>
        correcting(replay, input),
      );
      const { changed, notices } = result;
      answer(afterSaving(io, `${file} was saved.`), { json }, plainCorrected(result), () => [
        ...changed.map(changeText),
        ...notices.map((notice) => `Note: ${notice}`),
        changed.length > 0
          ? `Saved. It holds from ${turnText(after.state.current.turn)} on.`
          : 'Nothing was changed.',
      ]);
    });
};
