// A job is some commands in turn, each a tap of its own. Whoever runs it decides where witnessed dice come from.
import type { CampaignReplay } from '../../campaign/file.ts';
import { campaignKind } from '../../campaign/kind.ts';
import type { CampaignCommand } from '../../campaign/state.ts';
import { run } from '../../kernel/replay.ts';
import type { SeatInput } from '../inputs.ts';
import { campaignOf, openPlain, type Opened } from '../open.ts';
import { readSeat } from '../read-input.ts';
import type { After, Campaign } from '../results.ts';

/** After each command, it is given the campaign as that left it. */
export type Steps<Result> = Generator<CampaignCommand, Result, CampaignReplay>;

export type Job<Result> = (opened: Opened) => Steps<Result>;

export const runCommand = (now: CampaignReplay, command: CampaignCommand): CampaignReplay =>
  run(campaignKind(now.state.game), now, command);

/** Runs a job for the library, which has no witnessed dice. */
export function played<Result>(campaign: Campaign, input: SeatInput, job: Job<Result>): After<Result> {
  const opened = openPlain(campaign, readSeat(input));
  const steps = job(opened);
  let after = opened.replay;
  for (let step = steps.next(); ; step = steps.next(after)) {
    if (step.done) return { ...step.value, campaign: campaignOf(campaign.name, after) };
    after = runCommand(after, step.value);
  }
}
