#!/usr/bin/env node
import { fstatSync, writeFileSync } from 'node:fs';
import { isatty } from 'node:tty';
import { messageOf } from '../kernel/errors.ts';
import { causeOf } from './files.ts';
import { runCli } from './program.ts';

const STDOUT = 1;

const cannotPrint = (error: unknown): string =>
  `Cannot write the output: ${causeOf(error) ?? messageOf(error)}.`;

function err(text: string): void {
  // With nowhere to complain, the exit status still tells.
  process.stderr.once('error', () => undefined).write(text);
}

function toStream(text: string): void {
  process.stdout.once('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no fault.
    if (error.code === 'EPIPE') return;
    err(`adjutant: ${cannotPrint(error)}\n`);
    process.exit(1);
  });
  process.stdout.write(text);
}

/** To a file, `process.stdout` takes a short write for a whole one. */
function toFile(text: string): void {
  try {
    writeFileSync(STDOUT, Buffer.from(text));
  } catch (error) {
    throw new Error(cannotPrint(error), { cause: error });
  }
}

const target = fstatSync(STDOUT);
const out = target.isFIFO() || target.isSocket() || isatty(STDOUT) ? toStream : toFile;

void runCli(process.argv.slice(2), { out, err }).then((status) => (process.exitCode = status));
