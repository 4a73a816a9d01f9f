import { acceptWitness } from '../../campaign/dice/witness.ts';
import { seatName } from '../../kernel/journal.ts';
import type { SeatInput } from '../../library/inputs.ts';
import { runCommand } from '../../library/play/job.ts';
import { changeCampaign } from '../change-campaign.ts';
import { seatFlag } from '../flags.ts';
import { afterSaving, answer, type DefineCommand, type JsonFlag } from '../io.ts';
import { keepLink, linkPath, linkToWrite } from '../link-file.ts';

interface Flags extends SeatInput, JsonFlag {
  readonly server: string;
  readonly witnessed?: boolean;
  readonly newLink?: boolean;
}

export const define: DefineCommand = (command, io) => {
  command
    .description('share a campaign through a server, and print its link')
    .argument('<file>', 'a campaign file')
    .requiredOption('--server <url>', 'the address that "adjutant serve --share" printed')
    .option('--witnessed', "all later dice come from the server; also accepts a server's new key")
    .option('--no-witnessed', 'later dice come from the seed again')
    .option('--new-link', 'shut the holders of the old link out of what follows')
    .addOption(seatFlag())
    .action(async (file: string, flags: Flags) => {
      const { connected, exchange, fetched, ifReachable } = await import('../connect.ts');
      const { newLink, readLink, readOnlyLink, serverAddress } = await import('../../sharing/link.ts');
      const { serverInfo } = await import('../../sharing/server-info.ts');
      const address = serverAddress(flags.server);
      let forget = (): void => undefined;
      const { result: link, replay } = await changeCampaign(file, flags, async ({ name, replay: own }) => {
        const kept = linkToWrite(file, own);
        const result =
          kept !== undefined && !flags.newLink && readLink(kept).server === address ? kept : newLink(address);
        const server = { key: (await serverInfo(address)).key, room: readLink(result).room };
        const old = kept === result ? undefined : kept;
        // The new room has only what this copy gives it.
        const caughtUp =
          old === undefined ? undefined : await ifReachable(old, (shared) => fetched(shared, own));
        const before = caughtUp ?? own;
        // A new link keeps the dice witnessed, but only the player's word accepts another key.
        const witnessed = flags.witnessed ?? (before.witnessing?.server?.key === server.key || undefined);
        const chosen =
          witnessed === undefined
            ? before
            : runCommand(before, acceptWitness(witnessed ? server : undefined));
        const news = await connected(result, (shared) => exchange(shared, name, chosen));
        forget = keepLink(file, before, { link: result, readOnly: false });
        if (old && caughtUp) await ifReachable(old, (shared) => shared.retire(seatName(own.seat)));
        return { replay: news.replay, result };
      }).catch((error: unknown) => {
        forget();
        throw error;
      });
      const data = {
        link,
        readOnlyLink: readOnlyLink(link),
        witnessed: replay.witnessing?.server !== undefined,
      };
      answer(afterSaving(io, `The link was saved in ${linkPath(file)}.`), flags, data, () => [
        `Shared ${file}. Whoever has this link can play:`,
        `  ${link}`,
        'This one only reads:',
        `  ${data.readOnlyLink}`,
        ...(data.witnessed ? ['Its dice come from the server. Whoever runs that could cheat.'] : []),
      ]);
    });
};
