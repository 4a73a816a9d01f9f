import { createContext, useContext, type Accessor } from 'solid-js';
import type { Change } from '../../../campaign/changes.ts';
import type { Campaign, CampaignCommand, TurnRecord } from '../../../campaign/state.ts';
import { found } from '../../../kernel/errors.ts';
import type { Turn } from '../../../ocs/calendar.ts';
import type { LiveCampaign } from '../../game/campaign.ts';

/** What every part of the turn sheet shares. */
export interface SheetState {
  readonly live: LiveCampaign;
  readonly campaign: Accessor<Campaign>;
  /** The turn on show: the open one, or an earlier one that is being read. */
  readonly record: Accessor<TurnRecord>;
  readonly turn: Accessor<Turn>;
  readonly editable: Accessor<boolean>;
  /** What has changed under the results of the turn on show. */
  readonly changes: Accessor<readonly Change[]>;
  /** The key of a draft that belongs to the turn on show. */
  readonly draftKey: (form: string) => string;
  /** The phase that the table has reached, unless it is the last. The sequence of play, loaded on demand, says so. */
  readonly midway: Accessor<string | undefined>;
  readonly setMidway: (phase: string | undefined) => void;
  readonly act: (command: CampaignCommand) => void;
}

export const SheetContext = createContext<SheetState>();

export const useSheet = (): SheetState => found(useContext(SheetContext), 'turn sheet');
