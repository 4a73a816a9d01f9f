/** Something that a person gave us is wrong. The message names the cause and what would be right. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** A stable name for the cause, such as `bad-roll`, for programs to test. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Unwraps a value that validated tables guarantee. A miss is our bug, not the player's. */
export function found<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}.`);
  return value;
}

/** Work cannot go on until a download has come. It has changed nothing, and can then be tried again. */
export class NotYet extends Error {
  readonly fetch: () => Promise<unknown>;

  constructor(fetch: () => Promise<unknown>) {
    super('A part of the app is still to be downloaded.');
    this.fetch = fetch;
  }
}

/** Does the work, fetching whatever it turns out to need. */
export async function whenReady<T>(work: () => T | Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NotYet)) throw error;
      await error.fetch();
    }
  }
}
