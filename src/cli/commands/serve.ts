import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createRequire } from 'node:module';
import sirv from 'sirv';
import { InputError } from '../../kernel/errors.ts';
import type { Sharing } from '../../server/sharing.ts';
import { refusalTo } from '../files.ts';
import { wholeNumberFlag } from '../flags.ts';
import { answer, type DefineCommand, type Io, type JsonFlag } from '../io.ts';

/** Fixed, because the browser keeps campaigns under the address that it got the app from. */
const DEFAULT_PORT = 1941;

function appFolder(): string {
  const folder = join(dirname(createRequire(import.meta.url).resolve('ocs-adjutant/package.json')), 'dist');
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new Error(`There is no built app in ${folder}. Run "npm run build" first.`);
}

function cannotListen(port: number, error: NodeJS.ErrnoException): InputError {
  const cause =
    error.code === 'EADDRINUSE'
      ? `Port ${port} is taken. If Adjutant is already running, open http://127.0.0.1:${port}/. Otherwise free the port, or choose another with --port`
      : `Port ${port} cannot be used (${error.code ?? error.message}). Choose another with --port`;
  return new InputError(
    'port-taken',
    `${cause}. The browser keeps campaigns by address, so those saved on one port do not show on another.`,
  );
}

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
  // `dev` reads the folder on each request, so that a new build is served without a restart.
  const app = sirv(appFolder(), {
    dev: true,
    etag: true,
    // These are named by their content. A phone on plain http has no other copy once the server is gone.
    setHeaders(response, path) {
      if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });
  const { lanLines, lanUrls } = await import('../../server/lan.ts');
  const port = (): number => (server.address() as AddressInfo).port;
  const lan = (): string[] => (flags.lan ? lanUrls(port()) : []);
  const sharing = await sharingFor(flags, io, lan);
  const server = createServer((request, response) => {
    if (!sharing?.answer(request, response)) app(request, response);
  });
  if (sharing) server.on('upgrade', sharing.upgrade);
  try {
    await new Promise<void>((listening, reject) => {
      server.once('error', (error) => reject(cannotListen(flags.port, error)));
      server.listen(flags.port, flags.lan ? '0.0.0.0' : '127.0.0.1', listening);
    });
    const url = `http://127.0.0.1:${port()}/`;
    const data = dataFolder(flags);
    answer(io, flags, { url, ...(flags.lan && { lan: lan() }), ...(sharing && { data }) }, () => [
      `Adjutant is at ${url}`,
      ...(flags.lan ? lanLines(lan()) : []),
      ...(sharing ? [`Shared campaigns are kept, encrypted, in ${data}`] : []),
      ...(flags.lan && !sharing
        ? ['Each phone keeps its own campaigns. To play one together, add --share.']
        : []),
      'Press Ctrl+C to stop.',
    ]);
  } catch (error) {
    server.close();
    sharing?.close();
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
