import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '../../kernel/errors.ts';
import type { Sharing } from '../../server/sharing.ts';
import { refusalTo } from '../files.ts';
import { wholeNumberFlag } from '../flags.ts';
import { answer, type DefineCommand, type Io, type JsonFlag } from '../io.ts';

/** Fixed, because the browser keeps campaigns under the address that it got the app from. */
const DEFAULT_PORT = 1941;

interface Flags extends JsonFlag {
  readonly port: number;
  readonly lan?: boolean;
  readonly share?: boolean;
  readonly data?: string;
  readonly redis?: string;
  readonly limit?: readonly string[];
}

const dataFolder = ({ data }: Flags): string => resolve(data ?? join(homedir(), '.adjutant'));

async function sharingFor(flags: Flags, io: Io, lan: () => string[]): Promise<Sharing | undefined> {
  if (!flags.share) {
    const stray = (['data', 'redis', 'limit'] as const).find((name) => flags[name] !== undefined);
    if (stray) throw new InputError('bad-flag', `--${stray} is for shared campaigns: add --share.`);
    return undefined;
  }
  const { startSharing } = await import('../../server/sharing.ts');
  const data = dataFolder(flags);
  const warn = (text: string): void => void io.err(`adjutant: ${text}\n`);
  return startSharing({ data, redis: flags.redis, limits: flags.limit, lan, warn }).catch(
    (error: unknown) => {
      throw refusalTo('keep shared campaigns in', data, error);
    },
  );
}

async function serve(flags: Flags, io: Io): Promise<void> {
  const { serveApp } = await import('../../server/app.ts');
  const { lanLines } = await import('../../server/lan.ts');
  const { url, lan, close } = await serveApp(flags, (addresses) => sharingFor(flags, io, addresses));
  const data = dataFolder(flags);
  try {
    answer(io, flags, { url, ...(flags.lan && { lan }), ...(flags.share && { data }) }, () => [
      `Adjutant is at ${url}`,
      ...(flags.lan ? lanLines(lan) : []),
      ...(flags.share ? [`Shared campaigns are kept, encrypted, in ${data}`] : []),
      ...(flags.lan && !flags.share
        ? ['Each phone keeps its own campaigns. To play one together, add --share.']
        : []),
      'Press Ctrl+C to stop.',
    ]);
  } catch (error) {
    close();
    throw error;
  }
}

export const define: DefineCommand = (command, io) => {
  command
    .description('serve the app, and shared campaigns')
    .addOption(wholeNumberFlag('--port', 'the port; 0 takes any free one', 0, 65535).default(DEFAULT_PORT))
    .option('--lan', 'also listen on the home network, and print the address as a QR code')
    .option('--share', 'also keep shared campaigns')
    .option('--data <folder>', 'where to keep them (default: .adjutant in your home folder)')
    .option('--redis <url>', 'act as one with the other servers on this Redis')
    .option('--limit <name=number...>', 'change limits, such as rooms=50')
    .action((flags: Flags) => serve(flags, io));
};
