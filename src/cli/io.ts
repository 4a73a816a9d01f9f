import type { Command } from 'commander';
import { messageOf } from '../kernel/errors.ts';
import { printable, unicodeEscape } from '../kernel/text.ts';

export interface Io {
  readonly out: (text: string) => unknown;
  readonly err: (text: string) => unknown;
}

/** What a file in `commands/` exports as `define`. The file's name is the command's. */
export type DefineCommand = (command: Command, io: Io, args: readonly string[]) => void | Promise<void>;

export interface JsonFlag {
  readonly json?: boolean;
}

/** Prints one JSON object, or readable lines with no control codes in them. Costly `data` can be put off too. */
export function answer(
  io: Io,
  flags: JsonFlag,
  data: object | (() => object),
  lines: () => readonly string[],
): void {
  // JSON.stringify leaves DEL, the C1 controls and the direction codes as they are.
  const json = (): string =>
    JSON.stringify(typeof data === 'function' ? data() : data, null, 2).replace(
      /[\u007f-\u009f\p{Bidi_Control}]/gu,
      unicodeEscape,
    );
  io.out(`${flags.json ? json() : printable(lines().join('\n'))}\n`);
}

/** For a command that has changed a file: should its answer be lost, the complaint says what was `done`. */
export function afterSaving(io: Io, done: string): Io {
  const out = (text: string): unknown => {
    try {
      return io.out(text);
    } catch (error) {
      throw new Error(`${messageOf(error)} ${done}`, { cause: error });
    }
  };
  return { ...io, out };
}
