import * as v from 'valibot';
import { openCampaign } from '../../game/campaign.ts';
import { createDraft, type Draft } from '../../parts/draft.ts';

/** The SP that the player needs, by side. It holds when the address names none. */
export const createTargets = (): Draft<Record<string, number>> =>
  createDraft(
    () => `plan-target.${openCampaign()?.snapshot().journal.id ?? ''}`,
    v.record(v.string(), v.number()),
    {},
  );
