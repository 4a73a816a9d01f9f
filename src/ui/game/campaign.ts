// The campaign that is open in this tab. Every screen shares it.
import { createEffect, createMemo, createRoot } from 'solid-js';
import type { CampaignEvent } from '../../campaign/events.ts';
import { campaignKind } from '../../campaign/kind.ts';
import type { Campaign } from '../../campaign/state.ts';
import { rules } from '../../data/rules.ts';
import type { JournalRow } from '../../storage/database.ts';
import { createOpening, type Live } from '../parts/live.ts';
import { createPreference } from '../parts/preference.ts';
import { journalsOfKind, storedJournals } from '../parts/stored-journals.ts';

export type LiveCampaign = Live<CampaignEvent, Campaign>;

export const kind = campaignKind(rules);

const [chosen, choose] = createPreference('open.campaign');

export const chooseCampaign = choose;

/** The chosen campaign's row, or else the one that was changed last. */
export const openRow: () => JournalRow | undefined = createRoot(() => {
  const row = createMemo((before?: JournalRow) => {
    const rows = journalsOfKind(kind.id);
    return rows.find(({ id }) => id === chosen()) ?? rows.find(({ id }) => id === before?.id) ?? rows[0];
  });
  // One that came by import was never chosen.
  createEffect(() => {
    const id = row()?.id;
    if (id !== undefined && chosen() === undefined) choose(id);
  });
  return row;
});

// Until the list is known, the chosen campaign is read on trust, which saves a round trip at start-up.
const opening = createRoot(() => createOpening(kind, () => (storedJournals() ? openRow()?.id : chosen())));

export const openCampaign: () => LiveCampaign | undefined = opening.live;

/** Why the campaign that should be open is not. */
export const openingError: () => unknown = () => openRow() && opening.error();

/** Whether it is not yet known if there is a campaign. */
export const isOpening = (): boolean =>
  !openCampaign() && (!storedJournals() || (!!openRow() && !opening.error()));
