import type { Tables } from '../../../ocs/arrivals/correcting/written.ts';
import type { Turn } from '../../../ocs/calendar.ts';
import type { Edit } from '../../../ocs/corrections/edit.ts';
import type { LiveCampaign } from '../../game/campaign.ts';

export interface EditorProps {
  live: LiveCampaign;
  /** It never changes under an editor. */
  tables: Tables;
  /** Makes the correction, and goes back to the sheet or to that turn's arrivals. */
  save: (edits: readonly Edit[], why: string, turn: Turn) => Promise<void>;
}

/** `owner` is the id of a campaign, or of one of the player's own games. */
export const draftKey = (owner: string, { side }: Tables, form: string): string =>
  `arrivals.${owner}.${side.id}.${form}`;

export const NEW_WORDS = {
  label: 'Accept new unit types',
  hint: 'For a counter that the game does not know. A slip of the keys then passes too.',
};
