import { expect } from 'vitest';
import { runCli } from '../../src/cli/program.ts';

/** Runs a command line in this process. Give a text to split at spaces, or the arguments themselves. */
export async function adjutant(line: string | string[]) {
  let out = '';
  let err = '';
  const args = typeof line === 'string' ? line.split(' ') : line;
  const status = await runCli(args, { out: (text) => (out += text), err: (text) => (err += text) });
  return { status, out, err };
}

export async function json(line: string | string[]) {
  const { status, out, err } = await adjutant(
    typeof line === 'string' ? `${line} --json` : [...line, '--json'],
  );
  expect({ status, err }).toEqual({ status: 0, err: '' });
  return JSON.parse(out);
}

/** Expects exit status 2, nothing on stdout and no stack trace; returns the message. */
export async function refusal(line: string | string[]) {
  const { status, out, err } = await adjutant(line);
  expect({ status, out }).toEqual({ status: 2, out: '' });
  expect(err).not.toMatch(/\n\s+at /);
  return err;
}
