import type { Sync } from './sync.ts';

const WORDS = {
  connecting: 'Connecting',
  sending: 'Sending',
  sent: 'All sent',
  offline: 'Offline',
  refused: 'Refused',
};

/** Whether this device's work has been sent, in a word or a few. */
export function statusText({ status, fault, shared }: Sync): string {
  const { state, unsent } = status();
  if (fault() !== undefined) return 'Not up to date';
  if (state === 'sent' && shared.room.link.readOnly) return 'Watching';
  return state === 'offline' && unsent > 0 ? 'Offline, to be sent later' : WORDS[state];
}
