// A job is some commands in turn, each a tap of its own. Whoever runs it decides where witnessed dice come from.
import type { CampaignReplay } from '../../campaign/file.ts';
import { campaignKind } from '../../campaign/kind.ts';
import type { CampaignCommand } from '../../campaign/state.ts';
import { run } from '../../kernel/replay.ts';

/** After each command, it is given the campaign as that left it. */
export type Steps<Result> = Generator<CampaignCommand, Result, CampaignReplay>;

export type Job<Result> = (from: CampaignReplay) => Steps<Result>;

export const runCommand = (now: CampaignReplay, command: CampaignCommand): CampaignReplay =>
  run(campaignKind(now.state.game), now, command);

export function runJob<Result>(
  from: CampaignReplay,
  job: Job<Result>,
): { after: CampaignReplay; result: Result } {
  const steps = job(from);
  let after = from;
  for (let step = steps.next(); ; step = steps.next(after)) {
    if (step.done) return { after, result: step.value };
    after = runCommand(after, step.value);
  }
}
