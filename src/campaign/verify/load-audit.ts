import type { CampaignReplay } from '../file.ts';
import type { Audit } from '../log.ts';

/** The check of a campaign's witnessed dice, for its log and reports. Any other campaign loads no code for it. */
export async function loadAudit(whole: CampaignReplay): Promise<Audit | undefined> {
  return whole.witnessing && (await import('./audit.ts')).auditOf(whole);
}
