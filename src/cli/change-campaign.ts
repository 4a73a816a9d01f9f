// How every command writes to a campaign's file.
import type { CampaignReplay } from '../campaign/file.ts';
import { CAMPAIGN } from '../campaign/state.ts';
import { withWitness, type AskRoll } from '../campaign/dice/witness.ts';
import { formatJournal } from '../kernel/file.ts';
import type { SeatInput } from '../library/inputs.ts';
import { runCommand, type Job } from '../library/play/job.ts';
import { openFile, type Opened } from '../library/open.ts';
import type { SharedJournal } from '../sharing/shared-journal.ts';
import { linkToWrite } from './link-file.ts';
import { updateFile } from './update-file.ts';

interface Changed<Result> {
  readonly replay: CampaignReplay;
  readonly result: Result;
}

export const fileText = (name: string, { entries }: CampaignReplay): string =>
  formatJournal({ kind: CAMPAIGN, name, entries });

/** Saves the journal that `change` gives. A file that has gained nothing is left as it is. */
export function changeCampaign<Result>(
  file: string,
  { seat }: SeatInput,
  change: (opened: Opened) => Changed<Result> | Promise<Changed<Result>>,
): Promise<Changed<Result>> {
  return updateFile(file, async (content) => {
    const opened = openFile(content, seat);
    const changed = await change(opened);
    const same = changed.replay.entries.length === opened.replay.entries.length;
    return { ...changed, text: same ? undefined : fileText(opened.name, changed.replay) };
  });
}

/** Runs a job and saves it, all or nothing. It connects only if the job wants witnessed dice that the file lacks. */
export function playFile<Result>(file: string, flags: SeatInput, job: Job<Result>): Promise<Changed<Result>> {
  return changeCampaign(file, flags, async (opened) => {
    let { replay } = opened;
    const link = linkToWrite(file, replay);
    const open: { shared?: SharedJournal } = {};
    const asking =
      (to: string): AskRoll =>
      async (hash, server) => {
        const shared = (open.shared ??= (await import('./connect.ts')).connect(to));
        shared.room.offer([], opened.replay.witnessing?.rolls);
        return shared.ask(hash, server);
      };
    try {
      const steps = job(opened);
      for (let step = steps.next(); ; step = steps.next(replay)) {
        if (step.done) {
          const { shared } = open;
          return {
            replay: shared ? (await import('./connect.ts')).withRolls(shared, replay) : replay,
            result: step.value,
          };
        }
        const before = replay;
        replay = await withWitness(
          step.value,
          (command) => runCommand(before, command),
          link === undefined ? undefined : asking(link),
        );
      }
    } finally {
      open.shared?.room.close();
    }
  });
}
