// What play by mail needs besides rolls: a note, an undo, and taking in another copy.
import type { CampaignEvent } from '../../campaign/events.ts';
import type { CampaignReplay } from '../../campaign/file.ts';
import { campaignKind } from '../../campaign/kind.ts';
import type { Campaign } from '../../campaign/state.ts';
import { noteOf, writeNote } from '../../campaign/turn.ts';
import { InputError } from '../../kernel/errors.ts';
import { seatName, type Journal } from '../../kernel/journal.ts';
import { merge, type News } from '../../kernel/merge.ts';
import { tapLabel, undoable, undoTo } from '../../kernel/replay.ts';
import type { Steps } from './job.ts';
import type { TakenIn } from '../results.ts';

export function* noting(from: CampaignReplay, text: string): Steps<{ date: string; note: string }> {
  if (text.trim() === '') throw new InputError('bad-input', 'The note is empty: give some text.');
  const { current } = from.state;
  const after = yield writeNote(current.turn, `${noteOf(current)}\n${text.trim()}`);
  return { date: current.turn, note: noteOf(after.state.current) };
}

export function* undoing(from: CampaignReplay, withOthers = false): Steps<{ undone: string }> {
  const last = undoable(from).at(-1);
  if (!last) throw new InputError('nothing-to-undo', `${seatName(from.seat)} has no step to undo.`);
  yield undoTo<CampaignEvent, Campaign>(last.id, withOthers || undefined);
  return { undone: tapLabel(campaignKind(from.state.game), last) };
}

export const takenIn = ({
  added,
  setAside,
}: Pick<News<CampaignEvent, Campaign>, 'added' | 'setAside'>): TakenIn => ({
  added: added.length,
  setAside: setAside.map(({ seat, what, why }) => ({ seat, what, why })),
});

/** To name the two copies is to say that they are one game, which those of format 1 cannot show. */
export function merging(name: string, one: CampaignReplay, other: Journal): News<CampaignEvent, Campaign> {
  const kind = campaignKind(one.state.game);
  return merge(kind, { kind: kind.id, name, entries: one.entries }, other, { asked: true, seat: one.seat });
}
