// The HTTP server: the built app, and beside it any shared campaigns.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { createRequire } from 'node:module';
import sirv from 'sirv';
import { InputError } from '../kernel/errors.ts';
import { lanUrls } from './lan.ts';
import type { Sharing } from './sharing.ts';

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

export interface Serving {
  readonly url: string;
  /** Its addresses on the home network, if it listens there. */
  readonly lan: string[];
  readonly close: () => void;
}

export async function serveApp(
  wanted: { readonly port: number; readonly lan?: boolean },
  share: (lan: () => string[]) => Promise<Sharing | undefined>,
): Promise<Serving> {
  // `dev` reads the folder on each request, so that a new build is served without a restart.
  const app = sirv(appFolder(), {
    dev: true,
    etag: true,
    // These are named by their content. A phone on plain http has no other copy once the server is gone.
    setHeaders(response, path) {
      if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });
  const port = (): number => (server.address() as AddressInfo).port;
  const lan = (): string[] => (wanted.lan ? lanUrls(port()) : []);
  const sharing = await share(lan);
  const server = createServer((request, response) => {
    if (!sharing?.answer(request, response)) app(request, response);
  });
  if (sharing) server.on('upgrade', sharing.upgrade);
  const close = (): void => {
    server.close();
    sharing?.close();
  };
  try {
    await once(server.listen(wanted.port, wanted.lan ? '0.0.0.0' : '127.0.0.1'), 'listening');
  } catch (error) {
    close();
    throw cannotListen(wanted.port, error as NodeJS.ErrnoException);
  }
  return { url: `http://127.0.0.1:${port()}/`, lan: lan(), close };
}
