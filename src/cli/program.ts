import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError, messageOf } from '../kernel/errors.ts';
import { printable } from '../kernel/text.ts';
import type { DefineCommand, Io } from './io.ts';

const BAD_INPUT = 2;
const QUOTE_HINT = 'Put a value that has spaces in quotes, as in --maps "eatg cb".';

const commands = Object.entries(import.meta.glob<DefineCommand>('./commands/*.ts', { import: 'define' })).map(
  ([path, load]) => ({ name: path.slice('./commands/'.length, -'.ts'.length), load }),
);

/** Runs one command line, and returns its exit status. */
export async function runCli(line: readonly string[], io: Io): Promise<number> {
  // `--json` may also stand before the command.
  const args = line[0] === '--json' && line[1] ? [line[1], '--json', ...line.slice(2)] : line;
  const program = new Command('adjutant')
    .description("The staff officer for Case Blue and Guderian's Blitzkrieg II. An unofficial aid.")
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: io.out,
      writeErr: (text) => io.err(printable(text)),
      outputError: (text, write) =>
        write(text.includes('too many arguments') ? `${text.trimEnd()} ${QUOTE_HINT}\n` : text),
    });
  // Only the command that was asked for is loaded, which keeps a look-up quick.
  const asked = commands.filter(({ name }) => name === args[0]);
  for (const { name, load } of asked.length > 0 ? asked : commands) {
    const command = program.command(name);
    (await load())(command, io);
    command.option('--json', 'print one JSON object');
  }
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    io.err(`adjutant: ${printable(messageOf(error))}\n`);
    return error instanceof InputError ? BAD_INPUT : 1;
  }
}
