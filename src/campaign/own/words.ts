// The player's own trackers and reminders in words.
import { signed, withoutDirection } from '../../kernel/text.ts';
import { turnText } from '../../ocs/calendar.ts';
import { sideNamed, type Game } from '../../ocs/game.ts';
import type { EventOf } from '../events.ts';
import type { Said } from '../words.ts';

/** `Starts at 14`, `+1`. */
export const trackerText = ({ act, value, to = '' }: EventOf<'tracker'>): string =>
  ({
    start: `Starts at ${value}`,
    add: signed(value),
    rename: `Renamed ${withoutDirection(to)}`,
    drop: 'Removed',
  })[act];

/** `12 Oct 1941`, `Every turn, Axis Supply phase`. */
export function dueText(
  game: Game,
  { on, phase, side }: Pick<EventOf<'reminder'>, 'on' | 'phase' | 'side'>,
  phaseName = phase,
): string {
  const whose = side === undefined ? '' : `${sideNamed(game, side).name} `;
  return (on ? turnText(on) : 'Every turn') + (phaseName ? `, ${whose}${phaseName} phase` : '');
}

export function ownWords(game: Game, event: EventOf<'tracker' | 'reminder'>): Said {
  if (event.type === 'tracker') return { topic: withoutDirection(event.name), text: trackerText(event) };
  const topic = { set: 'Reminder', done: 'Reminder done', drop: 'Reminder removed' }[event.act];
  return { topic, text: event.text, details: [dueText(game, event)] };
}
