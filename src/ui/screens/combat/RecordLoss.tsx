import { untrack, type JSX } from 'solid-js';
import { found } from '../../../kernel/errors.ts';
import type { ScheduledSide } from '../../../ocs/arrivals/owners.ts';
import { openCampaign } from '../../game/campaign.ts';
import { useForces } from '../forces/live-forces.ts';
import { AddLossDialog } from '../forces/AddLossDialog.tsx';

/** Writes a loss into a side's books, without leaving the desk. */
export default function RecordLoss(props: { side: ScheduledSide; onClose: () => void }): JSX.Element {
  const forces = untrack(() => useForces(found(openCampaign(), 'campaign'), props.side));
  return <AddLossDialog forces={forces} onClose={props.onClose} />;
}
