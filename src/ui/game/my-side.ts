// Which side of a campaign this device shows. It is no part of the journal: each player chooses for himself.
import { sidesKept, type TurnRecord } from '../../campaign/state.ts';
import type { Side } from '../../ocs/side.ts';
import { createPreference } from '../parts/preference.ts';
import { openCampaign } from './campaign.ts';

type Preference = ReturnType<typeof createPreference>;

const preferences = new Map<string, Preference>();

function preferenceOf(campaign: string): Preference {
  const preference = preferences.get(campaign) ?? createPreference(`side.${campaign}`);
  preferences.set(campaign, preference);
  return preference;
}

/** Without a side, the device shows all that the campaign keeps. */
export const setMySide = (campaign: string, side = ''): void => preferenceOf(campaign)[1](side);

/** The id of the one side of the open campaign that this device shows; nothing if it shows all that are kept. */
export function mySide(): string | undefined {
  const live = openCampaign();
  const chosen = live && preferenceOf(live.snapshot().journal.id)[0]();
  return live?.state().current.settings.sides.find((id) => id === chosen);
}

/** Whether this device shows what belongs to a side. What belongs to neither is always shown. */
export const showsSide = (id: string | undefined): boolean => id === undefined || (mySide() ?? id) === id;

/** The sides of a turn that are kept, and that this device shows. */
export const sidesShown = (record: TurnRecord): Side[] => sidesKept(record).filter(({ id }) => showsSide(id));

/** The id of the side that a look-up starts on, if a campaign is open. */
export function usualSide(): string | undefined {
  const record = openCampaign()?.state().current;
  return record && sidesShown(record)[0]?.id;
}
