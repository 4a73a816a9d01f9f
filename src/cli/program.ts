import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError, messageOf } from '../kernel/errors.ts';
import { printable } from '../kernel/text.ts';
import { FieldError } from '../library/read-input.ts';
import type { DefineCommand, Io } from './io.ts';

const BAD_INPUT = 2;
const QUOTE_HINT = 'Put a value that has spaces in quotes, as in --maps "eatg cb".';

const commands = Object.entries(import.meta.glob<DefineCommand>('./commands/*.ts', { import: 'define' })).map(
  ([path, load]) => ({ name: path.slice('./commands/'.length, -'.ts'.length), load }),
);

/** `--flight-roll: `, for a fault in the field `flightRoll`. */
const flagOf = (error: unknown): string =>
  error instanceof FieldError ? `--${error.field.replace(/[A-Z]/g, '-$&').toLowerCase()}: ` : '';

/** Runs one command line, and returns its exit status. */
export async function runCli(line: readonly string[], io: Io): Promise<number> {
  // `--json` may also stand before the command.
  const args = line[0] === '--json' && line[1] ? [line[1], '--json', ...line.slice(2)] : line;
  const program = new Command('adjutant')
    .description(
      "The staff officer for Case Blue, Guderian's Blitzkrieg II and other OCS games. An unofficial aid.",
    )
    .version(version)
    .exitOverride()
    .configureHelp({ showGlobalOptions: args[0] === 'game' })
    .configureOutput({
      writeOut: io.out,
      writeErr: (text) => io.err(printable(text)),
      outputError: (text, write) =>
        write(text.includes('too many arguments') ? `${text.trimEnd()} ${QUOTE_HINT}\n` : text),
    });
  // Only the command that was asked for is loaded, which keeps a look-up quick.
  const asked = commands.filter(({ name }) => name === args[0]);
  try {
    for (const { name, load } of asked.length > 0 ? asked : commands) {
      const command = program.command(name);
      await (
        await load()
      )(command, io, asked.length > 0 ? args.slice(1) : []);
      command.option('--json', 'print one JSON object');
    }
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    io.err(`adjutant: ${flagOf(error)}${printable(messageOf(error))}\n`);
    return error instanceof InputError ? BAD_INPUT : 1;
  }
}
