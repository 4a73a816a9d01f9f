import type { CampaignReplay } from '../../campaign/file.ts';
import { logOf } from '../../campaign/log.ts';
import { InputError } from '../../kernel/errors.ts';
import type { Journal } from '../../kernel/journal.ts';
import { plural } from '../../kernel/text.ts';
import type { SeatInput } from '../../library/inputs.ts';
import { merging, takenIn } from '../../library/play/by-mail.ts';
import { openFile } from '../../library/open.ts';
import { CAMPAIGN } from '../../campaign/state.ts';
import { changeCampaign } from '../change-campaign.ts';
import { readBytes } from '../files.ts';
import { seatFlag } from '../flags.ts';
import { afterSaving, answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { linkToWrite } from '../link-file.ts';
import { takenInLines } from '../taken-in.ts';

/** With two files on the line, a complaint must say which it is about. */
function readOther(path: string): Journal {
  const content = readBytes(path);
  try {
    const { name, replay } = openFile(content);
    return { kind: CAMPAIGN, name, entries: replay.entries };
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, `${path}: ${error.message}`) : error;
  }
}

function twinLines(merged: CampaignReplay): string[] {
  const twins = logOf(merged).flatMap(({ lines }) => lines.filter(({ twinOf }) => twinOf !== undefined));
  if (twins.length === 0) return [];
  return [
    `Warning: one seat rolled on two copies, so the log marks ${plural(twins.length, 'roll')} with the dice of another. Give each player a name with --seat.`,
  ];
}

export const define: DefineCommand = (command, io) => {
  command
    .description('add to a campaign what another copy of it has')
    .argument('<file>', 'a campaign file')
    .argument('<other>', 'the other copy, which is only read')
    .addOption(seatFlag())
    .action(async (file: string, path: string, flags: SeatInput & JsonFlag) => {
      const other = readOther(path);
      const { result, replay: merged } = await changeCampaign(file, flags, ({ name, replay }) => {
        linkToWrite(file, replay);
        const news = merging(name, replay, other);
        return { replay: news.replay, result: takenIn(news) };
      });
      answer(afterSaving(io, `The merge was saved in ${file}.`), flags, result, () => [
        ...takenInLines(file, result),
        ...twinLines(merged),
      ]);
    });
};
