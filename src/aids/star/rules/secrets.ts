import { InputError } from '../../../kernel/errors.ts';
import type { Command, Replay, Tap } from '../../../kernel/replay.ts';
import { SIDES, type Secret, type Side, type StarEvent } from './events.ts';
import type { Match } from './match.ts';
import { SIDE_NAMES } from './words.ts';

const SHEET_EVENTS: readonly StarEvent['type'][] = ['line', 'objective', 'strike', 'choices'];

export const isOver = (match: Match): boolean => match.revealed.has('sheets');

/** Whether a secret was shown and that was undone, after which a player may have acted on what they saw. */
export function takenBack({ checked, state }: Replay<StarEvent, Match>, secret: Secret): boolean {
  const shown = checked.filter(({ event }) => event.type === 'reveal' && event.secret === secret).length;
  return shown > (state.revealed.has(secret) ? 1 : 0);
}

function changesSheet({ entries }: Tap<StarEvent>, side: Side): boolean {
  return entries.some(
    ({ event }) => SHEET_EVENTS.includes(event.type) && 'side' in event && event.side === side,
  );
}

/** Refuses an undo or redo that would change any sheet but the one that is open. */
export function sparingCoveredSheets(
  command: Command<StarEvent, Match>,
  open: Side | undefined,
): Command<StarEvent, Match> {
  return (match, replay) => {
    const events = command(match, replay);
    const moved = events.flatMap((event) => {
      if (event.type === 'undo') return replay.standing.filter(({ tap }) => tap >= event.tap);
      return event.type === 'redo' ? replay.undone.filter(({ tap }) => tap <= event.tap) : [];
    });
    const covered = SIDES.find((side) => side !== open && moved.some((tap) => changesSheet(tap, side)));
    if (!covered) return events;
    throw new InputError(
      'covered-sheet',
      `That would change the ${SIDE_NAMES[covered]} sheet. Only its player can do so, with the sheet open.`,
    );
  };
}
