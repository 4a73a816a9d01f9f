import type { Command } from 'commander';
import { printable } from '../kernel/text.ts';

export interface Io {
  readonly out: (text: string) => unknown;
  readonly err: (text: string) => unknown;
}

/** What a file in `commands/` exports as `define`. The file's name is the command's. */
export type DefineCommand = (command: Command, io: Io) => void;

export interface JsonFlag {
  readonly json?: boolean;
}

/** Prints one JSON object, or readable lines with no control codes in them. */
export function answer(io: Io, flags: JsonFlag, data: object, lines: () => readonly string[]): void {
  // JSON.stringify leaves DEL, the C1 controls and the direction codes as they are.
  const escape = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = (): string =>
    JSON.stringify(data, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escape);
  io.out(`${flags.json ? json() : printable(lines().join('\n'))}\n`);
}
