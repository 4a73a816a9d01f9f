// The campaign that is open in this tab. Every screen shares it.
import { createRoot } from 'solid-js';
import type { CampaignEvent } from '../../campaign/events.ts';
import { CAMPAIGN, type Campaign } from '../../campaign/state.ts';
import type { JournalRow } from '../../storage/database.ts';
import { choiceOf } from '../parts/chosen-journal.ts';
import { createOpening, type Gate, type Live } from '../parts/live.ts';
import { storedJournals } from '../parts/stored-journals.ts';

export type LiveCampaign = Live<CampaignEvent, Campaign>;

const { chosen, choose, row } = choiceOf(CAMPAIGN);

export const chosenCampaign = chosen;
export const chooseCampaign = choose;

export const openRow: () => JournalRow | undefined = row;

let gate: Gate<CampaignEvent, Campaign> = (live, command) => live.session.dispatch(command);

/** Has every command of a campaign's go through `through`. */
export function gateCampaigns(through: typeof gate): void {
  gate = through;
}

// Until the list is known, the chosen campaign is read on trust, which saves a round trip at start-up.
const opening = createRoot(() =>
  createOpening(
    async (journal) => (await import('./campaign-kind.ts')).kindFor(journal),
    () => (storedJournals() ? openRow()?.id : chosen()),
    (live, command) => gate(live, command),
  ),
);

export const openCampaign: () => LiveCampaign | undefined = opening.live;

/** Why the campaign that should be open is not. */
export const openingError: () => unknown = () => openRow() && opening.error();

/** Whether it is not yet known if there is a campaign. */
export const isOpening = (): boolean =>
  !openCampaign() && (!storedJournals() || (!!openRow() && !opening.error()));
