// What stands between a tap and the journal of a campaign that several play.
import type { CampaignCommand } from '../../campaign/state.ts';
import { InputError } from '../../kernel/errors.ts';
import { openRow, type LiveCampaign } from '../game/campaign.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { agree, ask } from './ask.tsx';
import { SeatForm } from './SeatForm.tsx';
import { isUnseated } from './seats.ts';

const withOthers =
  (command: CampaignCommand): CampaignCommand =>
  (state, now) =>
    command(state, now).map((event) =>
      event.type === 'undo' || event.type === 'redo' ? { ...event, withOthers: true } : event,
    );

let seating: Promise<void> | undefined;

/** Taps that come while the question is open wait for the same answer. */
function askSeat(live: LiveCampaign): Promise<void> {
  seating ??= ask((answered, close) => (
    <Dialog title="Who is playing?" onClose={close}>
      <SeatForm live={live} onDone={answered} />
    </Dialog>
  )).finally(() => (seating = undefined));
  return seating;
}

export async function gate(live: LiveCampaign, command: CampaignCommand): Promise<void> {
  const shared = openRow()?.link ? (await import('./sync.ts')).sync()?.shared : undefined;
  if (shared?.room.link.readOnly) {
    throw new InputError(
      'read-only',
      'This device only watches the campaign. To play, ask for the full link.',
    );
  }
  if (isUnseated(openRow()) && live.snapshot().journal.seat === undefined) await askSeat(live);
  try {
    if (shared && live.state().witnessing) {
      await (await import('./witnessed.ts')).dispatchWitnessed(live, shared, command);
    } else await live.session.dispatch(command);
  } catch (error) {
    if (!(error instanceof InputError && error.code === 'others-work')) throw error;
    const text = `${error.message} Everyone will see that, and nothing is erased.`;
    await agree('Others have built on it', text, 'Go ahead');
    await live.session.dispatch(withOthers(command));
  }
}
