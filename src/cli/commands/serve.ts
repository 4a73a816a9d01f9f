import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { createRequire } from 'node:module';
import sirv from 'sirv';
import { InputError } from '../../kernel/errors.ts';
import { wholeNumberFlag } from '../flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';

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

export const define: DefineCommand = (command, io) => {
  command
    .description('serve the app on this computer')
    .addOption(wholeNumberFlag('--port', 'the port; 0 takes any free one', 0, 65535).default(DEFAULT_PORT))
    .action(async (flags: JsonFlag & { port: number }) => {
      // `dev` reads the folder on each request, so that a new build is served without a restart.
      const server = createServer(sirv(appFolder(), { dev: true, etag: true }));
      await new Promise<void>((resolve, reject) => {
        server.once('error', (error) => reject(cannotListen(flags.port, error)));
        server.listen(flags.port, '127.0.0.1', resolve);
      });
      const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
      try {
        answer(io, flags, { url }, () => [`Adjutant is at ${url}`, 'Press Ctrl+C to stop.']);
      } catch (error) {
        server.close();
        throw error;
      }
    });
};
