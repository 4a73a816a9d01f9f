import { oneLine } from '../../campaign/report/document.ts';
import { InputError } from '../../kernel/errors.ts';
import type { SeatInput } from '../../library/inputs.ts';
import { takenIn } from '../../library/play/by-mail.ts';
import { changeCampaign } from '../change-campaign.ts';
import { seatFlag } from '../flags.ts';
import { afterSaving, answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { linkOf, linkPath } from '../link-file.ts';
import { takenInLines } from '../taken-in.ts';

export const define: DefineCommand = (command, io) => {
  command
    .description("send a shared campaign's steps to its server, and fetch the others'")
    .argument('<file>', 'a campaign file from "share" or "join"')
    .addOption(seatFlag())
    .action(async (file: string, flags: SeatInput & JsonFlag) => {
      const { connected, exchange } = await import('../connect.ts');
      const { retiredText } = await import('../../sharing/shared-journal.ts');
      const { result } = await changeCampaign(file, flags, async ({ name, replay }) => {
        const kept = linkOf(file, replay);
        if (!kept) {
          const cause = `${file} is not shared: it has no link in ${linkPath(file)}`;
          throw new InputError('not-shared', `${cause}. Use "adjutant share" or "adjutant join".`);
        }
        return connected(kept.link, async (shared) => {
          const news = await exchange(shared, name, replay);
          const newLinkBy = shared.retiredBy ?? null;
          return { replay: news.replay, result: { ...takenIn(news), readOnly: kept.readOnly, newLinkBy } };
        });
      });
      answer(afterSaving(io, `What was fetched was saved in ${file}.`), flags, result, () => [
        ...takenInLines(file, result),
        result.readOnly ? 'The link is read-only, so nothing was sent.' : 'The server has all of this copy.',
        ...(result.newLinkBy === null
          ? []
          : [
              oneLine(
                `Warning: ${retiredText(result.newLinkBy)} Join it in a new file, and merge this one into that.`,
              ),
            ]),
      ]);
    });
};
