const REFUSALS = {
  'wrong-token': 'The server does not accept this link. Ask for the link again.',
  'read-only': 'This link is read-only, so nothing can be sent through it. Ask for a link to play.',
  'too-large': 'A step is larger than the server takes in one message.',
  'too-fast': 'The server got too much from here in a short time. Try again later.',
  'room-full': 'The campaign has reached the size that this server allows. Its host can raise the limit.',
  'server-full': 'The server has no space for more. Its host can raise the limit.',
  busy: 'The server has as many connections as it allows. Try again later.',
  garbled: 'The server could not read a message. It may run another version of Adjutant.',
  'new-key':
    'The server signs dice with another key than the one that this campaign accepted. If the players trust it, choose witnessed dice again.',
} as const;

const FAILURES = {
  ...REFUSALS,
  offline: 'The server cannot be reached.',
  'no-sharing': 'This address does not keep shared campaigns. Its host can start "adjutant serve --share".',
  'new-room': 'This campaign has not accepted dice through this link. Choose witnessed dice again.',
  'bad-roll': 'The server answered with dice that it had not properly signed.',
} as const;

/** Why the server said no. */
export type Refusal = keyof typeof REFUSALS;

export const isRefusal = (text: string): text is Refusal => Object.hasOwn(REFUSALS, text);

export class SharingError extends Error {
  override readonly name = 'SharingError';
  readonly code: keyof typeof FAILURES;

  constructor(code: keyof typeof FAILURES) {
    super(FAILURES[code]);
    this.code = code;
  }
}
