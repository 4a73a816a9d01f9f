import { createContext, createEffect, onCleanup, useContext, type Accessor } from 'solid-js';
import type { Change } from '../../../campaign/changes.ts';
import type { Campaign, CampaignCommand, TurnRecord } from '../../../campaign/state.ts';
import { found } from '../../../kernel/errors.ts';
import type { Turn } from '../../../ocs/calendar.ts';
import type { LiveCampaign } from '../../game/campaign.ts';

/** The next tap in the sequence of play, while that is not the end of the turn. */
export interface Onward {
  readonly label: string;
  readonly command: CampaignCommand;
  /** The phase that the table has reached, once it has said who goes first. */
  readonly from?: string;
}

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
  /** The sequence of play, loaded on demand, gives it. */
  readonly onward: Accessor<Onward | undefined>;
  readonly setOnward: (onward: Onward | undefined) => void;
  readonly act: (command: CampaignCommand) => void;
}

export const SheetContext = createContext<SheetState>();

export const useSheet = (): SheetState => found(useContext(SheetContext), 'turn sheet');

/** Offers a tap in the action bar, for as long as the caller is drawn. */
export function useOnward(onward: Accessor<Onward | undefined>): void {
  const { setOnward } = useSheet();
  createEffect(() => setOnward(onward()));
  onCleanup(() => setOnward(undefined));
}
