import type { Sync } from './sync.ts';

const WORDS = {
  connecting: 'Connecting',
  sending: 'Sending',
  sent: 'All sent',
  offline: 'Offline',
  refused: 'Refused',
};

/** Whether this device's work has been sent, in a word or a few. */
export function statusText({ status, fault, retiredBy, shared }: Sync): string {
  const { state, unsent } = status();
  if (retiredBy() !== undefined) return 'Old link: ask for the new one';
  if (fault() !== undefined) return 'Not up to date';
  if (state === 'sent' && shared.room.link.readOnly) return 'Watching';
  return state === 'offline' && unsent > 0 ? 'Offline, to be sent later' : WORDS[state];
}
