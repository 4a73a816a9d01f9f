import { rmSync } from 'node:fs';
import { oneLine } from '../../campaign/report/document.ts';
import type { SeatInput } from '../../library/inputs.ts';
import { campaignOf, openJournal } from '../../library/open.ts';
import { turnText } from '../../ocs/calendar.ts';
import { fileText } from '../change-campaign.ts';
import { checkAbsent, createFile } from '../files.ts';
import { seatFlag } from '../flags.ts';
import { afterSaving, answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { keepLink } from '../link-file.ts';

export const define: DefineCommand = (command, io) => {
  command
    .description('write a new file from a shared campaign; it never overwrites')
    .argument('<link>', 'the invitation, in quotes')
    .argument('<file>', 'the file to create')
    .addOption(seatFlag())
    .action(async (link: string, file: string, flags: SeatInput & JsonFlag) => {
      checkAbsent(file);
      const { connected, exchange } = await import('../connect.ts');
      const { name, replay, readOnly } = await connected(link, async (shared) => {
        const begun = openJournal(await shared.beginning(), flags.seat);
        const news = await exchange(shared, begun.name, begun.replay);
        return { name: begun.name, replay: news.replay, readOnly: shared.room.link.readOnly };
      });
      createFile(file, fileText(name, replay));
      try {
        keepLink(file, replay, { link, readOnly });
      } catch (error) {
        rmSync(file);
        throw error;
      }
      const { next } = campaignOf(name, replay);
      answer(
        afterSaving(io, `The campaign was saved in ${file}.`),
        flags,
        { file, name, next, readOnly },
        () => [
          `Joined "${oneLine(name)}" in ${file}${next === null ? '' : `, at ${turnText(next)}`}.`,
          readOnly
            ? '  The link is read-only: "adjutant sync" fetches what is new.'
            : '  Give your name with --seat whenever you play, and send it with "adjutant sync".',
        ],
      );
    });
};
