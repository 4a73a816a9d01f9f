// The sharing server, as two handlers for the HTTP server that serves the app.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { INFO_PATH, SOCKET_PATH, type ServerInfo } from '../sharing/protocol.ts';
import { Disk } from './disk.ts';
import { openDoor, type Door } from './door.ts';
import { readLimits } from './limits.ts';
import { keepRooms } from './rooms.ts';
import { loadSigner } from './signer.ts';

export interface SharingOptions {
  readonly data: string;
  readonly redis?: string | undefined;
  /** Such as `rooms=50`. */
  readonly limits?: readonly string[] | undefined;
  /** The server's addresses on the home network. */
  readonly lan: () => string[];
  readonly warn: (text: string) => void;
}

export interface Sharing extends Door {
  /** Returns whether the request was for it. */
  readonly answer: (request: IncomingMessage, response: ServerResponse) => boolean;
}

export async function startSharing(options: SharingOptions): Promise<Sharing> {
  const { data, redis, warn } = options;
  const limits = readLimits(options.limits ?? []);
  const disk = new Disk(data);
  const cluster =
    redis === undefined ? undefined : await (await import('./cluster.ts')).joinCluster(redis, warn);
  const signer = await loadSigner(disk, cluster).catch((error: unknown) => {
    cluster?.close();
    throw error;
  });
  const door = openDoor(keepRooms({ disk, cluster, limits }, signer, warn), limits);
  return {
    answer(request, response) {
      if (request.url !== `/${INFO_PATH}`) return false;
      const info: ServerInfo = { sharing: 1, key: signer.key, lan: options.lan() };
      response.writeHead(200, {
        'content-type': 'application/json',
        'cache-control': 'no-store',
        // For an app that is hosted elsewhere.
        'access-control-allow-origin': '*',
      });
      response.end(JSON.stringify(info));
      return true;
    },
    upgrade(request, socket, head) {
      if (request.url === `/${SOCKET_PATH}`) door.upgrade(request, socket, head);
      else socket.destroy();
    },
    close() {
      door.close();
      cluster?.close();
    },
  };
}
