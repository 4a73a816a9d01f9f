// The campaign that is open in this tab. Every screen shares it.
import { createRoot } from 'solid-js';
import type { CampaignEvent } from '../../campaign/events.ts';
import { campaignKind } from '../../campaign/kind.ts';
import type { Campaign } from '../../campaign/state.ts';
import { rules } from '../../data/rules.ts';
import type { JournalRow } from '../../storage/database.ts';
import { choiceOf } from '../parts/chosen-journal.ts';
import { createOpening, type Live } from '../parts/live.ts';
import { storedJournals } from '../parts/stored-journals.ts';

export type LiveCampaign = Live<CampaignEvent, Campaign>;

export const kind = campaignKind(rules);

const { chosen, choose, row } = choiceOf(kind.id);

export const chooseCampaign = choose;

export const openRow: () => JournalRow | undefined = row;

// Until the list is known, the chosen campaign is read on trust, which saves a round trip at start-up.
const opening = createRoot(() => createOpening(kind, () => (storedJournals() ? openRow()?.id : chosen())));

export const openCampaign: () => LiveCampaign | undefined = opening.live;

/** Why the campaign that should be open is not. */
export const openingError: () => unknown = () => openRow() && opening.error();

/** Whether it is not yet known if there is a campaign. */
export const isOpening = (): boolean =>
  !openCampaign() && (!storedJournals() || (!!openRow() && !opening.error()));
